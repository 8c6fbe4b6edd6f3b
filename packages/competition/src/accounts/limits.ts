export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const SESSION_DAYS = 30;
export const INVITATION_DAYS = 7;
export const ORGANISER_LINK_DAYS = 1;
export const MAX_TEAMS_PER_PERSON = 20;
export const MAX_OPEN_INVITATIONS = 50;
export const MAX_TOKENS_PER_PERSON = 50;
export const MAX_TOKEN_NAME = 60;
/** A link that is passed on by hand gets longer than one that arrives by mail. */
export const LINK_HOURS = { verify: 48, mailedReset: 2, issuedReset: 24 };
/** Starts the name of every cookie that the site sets. */
export const COOKIE_PREFIX = "stancebench";
