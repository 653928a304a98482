import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { endProcess } from "./server";

/** Debian keeps nginx outside an ordinary user's PATH. */
const NGINX = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";

interface Proxy {
  port: number;
  path: string;
  upstreamPort: number;
}

function configuration({ port, path, upstreamPort }: Proxy): string {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path temp;`);
  return `
    daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(" ")}
      map $http_upgrade $connection_upgrade { default upgrade; "" close; }
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location ${path} {
          proxy_pass http://127.0.0.1:${upstreamPort};
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $connection_upgrade;
        }
      }
    }`;
}

/** Starts nginx on loopback under a self-signed certificate, and returns the function that stops it. */
export async function startNginx(proxy: Proxy): Promise<() => Promise<void>> {
  const folder = mkdtempSync(join(tmpdir(), "railhead-nginx-"));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  writeFileSync(join(folder, "nginx.conf"), configuration(proxy));

  const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await expect.poll(() => existsSync(join(folder, "nginx.pid"))).toBe(true);
  return async () => {
    await endProcess(nginx, "SIGTERM");
    rmSync(folder, { recursive: true, force: true });
  };
}
