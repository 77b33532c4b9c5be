import { boot } from './app/boot/boot';

void boot();
