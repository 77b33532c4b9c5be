import type { CustomerScript } from '../CustomerScript';
import { COMMENTATOR } from './characters/commentator';
import { DARK_TEEN } from './characters/darkTeen';
import { DETECTIVE } from './characters/detective';
import { FISHWIFE } from './characters/fishwife';
import { FOUNDER } from './characters/founder';
import { RAPPER } from './characters/rapper';
import { SHAMAN } from './characters/shaman';
import { SHOPPING_HOST } from './characters/shoppingHost';
import { TRAGEDIAN } from './characters/tragedian';
import { TRAINER } from './characters/trainer';
import { CONDUCTOR } from './established/conductor';
import { CRITIC } from './established/critic';
import { FORECASTER } from './established/forecaster';
import { INFLUENCER } from './established/influencer';
import { LANDLORD } from './established/landlord';
import { LAWYER } from './established/lawyer';
import { LOAN_OFFICER } from './established/loanOfficer';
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
import { CHAIRMAN } from './rare/chairman';
import { DEMON_KING } from './rare/demonKing';
import { HEIR } from './rare/heir';
import { IDOL } from './rare/idol';
import { MOTHER } from './rare/mother';
import { MOTHER_IN_LAW } from './rare/motherInLaw';
import { MOUNTAIN_SPIRIT } from './rare/mountainSpirit';
import { NARRATOR } from './rare/narrator';
import { REGRESSOR } from './rare/regressor';
import { SPY } from './rare/spy';
import { SWORD_MASTER } from './rare/swordMaster';
import { THREE_CATS } from './rare/threeCats';
import { ALIEN } from './strangers/alien';
import { CHICKEN_SHOP } from './strangers/chickenShop';
import { GUMIHO } from './strangers/gumiho';
import { KNIGHT } from './strangers/knight';
import { REAPER } from './strangers/reaper';
import { ROBOT } from './strangers/robot';
import { SCHOLAR } from './strangers/scholar';
import { VAMPIRE } from './strangers/vampire';
import { WITCH } from './strangers/witch';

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
  TRAINER,
  FISHWIFE,
  FOUNDER,
  TRAGEDIAN,
  DETECTIVE,
  SHAMAN,
  SHOPPING_HOST,
  DARK_TEEN,
  RAPPER,
  COMMENTATOR,
  LANDLORD,
  LOAN_OFFICER,
  CRITIC,
  FORECASTER,
  LAWYER,
  CONDUCTOR,
  INFLUENCER,
  VAMPIRE,
  ALIEN,
  ROBOT,
  REAPER,
  GUMIHO,
  SCHOLAR,
  WITCH,
  KNIGHT,
  CHICKEN_SHOP,
  CHAIRMAN,
  HEIR,
  MOTHER_IN_LAW,
  REGRESSOR,
  SWORD_MASTER,
  SPY,
  THREE_CATS,
  DEMON_KING,
  NARRATOR,
  IDOL,
  MOUNTAIN_SPIRIT,
  MOTHER,
];
