export const postEffectTasks = {};
