export const equipmentTasks = {};
