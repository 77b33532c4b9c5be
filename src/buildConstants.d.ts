/** True in the development server's build. Code behind it is left out of production. */
declare const __DEVELOPMENT__: boolean;
