// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    host: {
      title: string;
      scan: string;
      orOpen: string;
      waiting: string;
      arrived: (values: { count: number }) => string;
      asTv: string;
      playHere: string;
      addresses: {
        title: string;
        artificial: (values: { adapter: string | number }) => string;
        about: string;
        configured: string;
        needsKey: string;
      };
      checks: {
        sameWifi: {
          title: string;
          about: string;
        };
        guestNetwork: {
          title: string;
          about: string;
        };
        firewall: {
          title: string;
          about: string;
        };
        vpn: {
          title: string;
          about: string;
        };
        otherAddress: {
          title: string;
          about: string;
        };
        virtualMachine: {
          title: string;
          about: string;
        };
        loopback: {
          title: string;
          about: string;
        };
        publicUrl: {
          title: string;
          about: string;
        };
      };
    };
  }
}
