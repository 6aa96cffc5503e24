-- Types into a second Neovim as a writer would. The working folder has its init.lua and the tables.

local PATIENCE_MS = 20000

local command = { vim.v.progpath, "--clean", "-n", "-u", "init.lua", "--embed", "--headless" }
local editor = vim.fn.jobstart(command, { rpc = true })

---@param keys string
local function press(keys)
  vim.rpcrequest(editor, "nvim_input", keys)
end

--- Waits until a Lua expression has a value in the editor.
---@param what string
---@param expression string
---@param expected any
local function expect(what, expression, expected)
  local found ---@type any
  local has_come = vim.wait(PATIENCE_MS, function()
    local mode = vim.rpcrequest(editor, "nvim_get_mode") --[[@as { blocking: boolean }]]
    -- An editor that shows "Press ENTER" answers nothing else.
    if mode.blocking then
      return false
    end
    found = vim.rpcrequest(editor, "nvim_exec_lua", "return " .. expression, {})
    return vim.deep_equal(found, expected)
  end, 20)
  assert(has_come, ("%s: expected %s, but got %s"):format(what, vim.inspect(expected), vim.inspect(found)))
  io.write("ok: ", what, "\n")
end

---@param arguments string
---@return string output
local function generator(arguments)
  local output = vim.fn.system(vim.split("generator " .. arguments, " "))
  assert(vim.v.shell_error == 0, ("generator %s: %s"):format(arguments, output))
  return output
end

---@return string
local function seeded_draws()
  return generator("draw inn tables --seed 1 --count 20") .. generator("draw road tables --seed 1 --count 20")
end

local DIAGNOSTICS = [[vim.tbl_map(function(it)
  return { it.code, vim.api.nvim_buf_get_text(it.bufnr, it.lnum, it.col, it.end_lnum, it.end_col, {})[1] }
end, vim.diagnostic.get())]]
local HINTS = "vim.tbl_map(function(it) return it.inlay_hint.label end, vim.lsp.inlay_hint.get({ bufnr = 0 }))"
local LINE = "vim.trim(vim.api.nvim_get_current_line())"
local UNSAVED = "#vim.fn.getbufinfo({ bufmodified = 1 })"

press(":edit tables/lists.yaml<CR>")
expect("the chances are shown", HINTS, { "25.00%", "25.00%", "50.00%", "50.00%", "50.00%" })
press(":edit tables/inn.yaml<CR>")
expect("a misspelt list is marked", DIAGNOSTICS, { { "unknown-list", "baest" } })

expect("the server has the file", "#vim.lsp.get_clients({ bufnr = 0 })", 1)
press("]dgra")
expect("a cure is offered", "vim.fn.mode()", "c")
press("1<CR>")
expect("the cure is applied", LINE, [[sign: "À l'enseigne 🐗 {{ pick('beast')|title }}"]])
expect("the mark goes before a save", DIAGNOSTICS, {})

press([[Goyard: "Écurie 🐴 {{ pick('be<C-x><C-o>]])
expect("a half-typed template is completed", LINE, [[yard: "Écurie 🐴 {{ pick('beast]])
press([[') }}"<Esc>:write<CR>]])
expect("the file is saved", UNSAVED, 0)
local before = seeded_draws()

press("Fbgrn")
expect("a rename starts from the old name", "vim.fn.getcmdline()", "beast")
press("<C-u>creature<CR>")
expect("it edits three files", UNSAVED, 3)
press(":wall<CR>:edit tables/lists.yaml<CR>")
expect("they are saved", UNSAVED, 0)
expect("a text with the same word is left alone", "vim.fn.getline(2, 3)", {
  "  creature: [boar, heron, { text: wyvern, weight: 2 }]",
  "  dish: [beast pie, barley broth]",
})

generator("check tables --deny-warnings")
assert(seeded_draws() == before, "the rename changed what a seed draws")
io.write("ok: the catalog passes its check, and a seed draws the same\n")
