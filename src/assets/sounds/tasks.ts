export const soundTasks = {};
