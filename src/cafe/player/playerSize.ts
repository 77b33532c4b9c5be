/** In metres. */
export const PLAYER_RADIUS = 0.26;
export const PLAYER_HEIGHT = 1.7;
/** A doorsill can be walked over; a pot or a chair cannot. */
export const STEP_HEIGHT = 0.1;
