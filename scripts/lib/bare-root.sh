# shellcheck shell=bash disable=SC2154
# Bare Debian roots inside $folder, for the scripts that prove an installation.

check_can_make_roots() {
  ((EUID == 0)) || die "this needs root; run it with sudo"
  [[ ! -e $folder ]] || die "$folder exists already; name a new folder"
  install_packages debootstrap git
}

# inside ROOT USER COMMAND. The mounts end with the command.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -c 'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && root=$1 && shift && exec chroot "$root" "$@"' sh \
    "$folder/$1" env -i PATH=/usr/sbin:/usr/bin NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
    npm_config_registry="$(npm config get registry)" runuser -u "$2" -- bash -euc "cd; $3"
}

# make_root ROOT RELEASE DEBOOTSTRAP_FLAG...: from this machine's package sources, with a user called player.
make_root() {
  local mirror
  mirror=$(apt-get indextargets --format "\$(REPO_URI)" 'Label: Debian' 'Origin: Debian' | sed -n 1p)
  debootstrap --variant=minbase "${@:3}" "$2" "$folder/$1" ${mirror:+"$mirror"} >/dev/null
  inside "$1" root "useradd -m -s /bin/bash player"
}

# serves COMMAND: a script that starts a server, says how long it took to answer, and stops it. It needs only bash.
serves() {
  printf %s "SECONDS=0; $1 --host 127.0.0.1 --port 18080 & trap 'kill \$!; wait' EXIT
        until (exec 3<>/dev/tcp/127.0.0.1/18080 && printf 'GET /healthz HTTP/1.0\r\n\r\n' >&3 && grep -q '200 OK' <&3) 2>/dev/null
        do kill -0 \$!; sleep 0.2; done; echo \"Serving after \$SECONDS s\""
}
