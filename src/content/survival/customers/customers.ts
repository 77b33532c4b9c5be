import type { CustomerScript } from '../CustomerScript';
import { COURIER } from './everyday/courier';
import { ERRAND_KID } from './everyday/errandKid';
import { ESTATE_AGENT } from './everyday/estateAgent';
import { GRAD_STUDENT } from './everyday/gradStudent';
import { GRANNY } from './everyday/granny';
import { HIKING_CHAIRMAN } from './everyday/hikingChairman';
import { NIGHT_NURSE } from './everyday/nightNurse';
import { NURSERY_TEACHER } from './everyday/nurseryTeacher';
import { OFFICE_WORKER } from './everyday/officeWorker';
import { RECRUIT } from './everyday/recruit';
import { TAXI_DRIVER } from './everyday/taxiDriver';
import { TWINS_DAD } from './everyday/twinsDad';

/** In tier order, one folder for each tier. */
export const CUSTOMERS: readonly CustomerScript[] = [
  OFFICE_WORKER,
  GRAD_STUDENT,
  GRANNY,
  TAXI_DRIVER,
  TWINS_DAD,
  NIGHT_NURSE,
  COURIER,
  ERRAND_KID,
  ESTATE_AGENT,
  HIKING_CHAIRMAN,
  RECRUIT,
  NURSERY_TEACHER,
];
