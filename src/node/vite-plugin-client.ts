declare module 'virtual:restitch/packs' {
  /** One for each pack folder, sorted by name. */
  export const packs: readonly { readonly name: string; readonly url: string }[];
}
