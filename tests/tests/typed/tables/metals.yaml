lists: { metal: [tin, iron, copper] }
