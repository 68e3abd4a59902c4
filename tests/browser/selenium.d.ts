// What @types/selenium-webdriver leaves out.

declare module "selenium-webdriver/net/portprober.js" {
  export function findFreePort(host: string): Promise<number>;
}

declare module "selenium-webdriver/remote/index.js" {
  export class DriverService {
    constructor(program: string, options: { port: number; args: string[]; loopback: boolean; env: Record<string, string> });
    /** Gives the server's address. */
    start(milliseconds: number): Promise<string>;
    kill(): Promise<void>;
  }
}
