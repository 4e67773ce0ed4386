export const fontTasks = {};
