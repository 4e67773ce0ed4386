/** The parameters of an address that name a scene. `file` is last, since beside another it only picks the look. */
export const LINK_KINDS = ['block', 'item', 'entity', 'screen', 'sound', 'file'] as const;
