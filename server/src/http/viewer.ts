/** `owner`, the default, or `demo`: whom the owner's request acts as. */
export const PROFILE_HEADER = 'candor-profile';
