# Names that Rust does not take as they are.
rolls:
  type:
    description: "*/ <b>[x]</b>\n```\npanic!()\n```"
    roll: "d6[`\"] + @self + @a.b + @a_b + @12 + @new"
    defaults: { new: 0, unread: 1/2 }
    bands: { "7+": 7..9, "\"low\"": ..6 }
    flags: { total: "@total > 3", match: 0 }
    opposed: { fixed: 4 }
  forêt.bête: d4
