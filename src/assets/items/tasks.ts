export const itemTasks = {};
