-- Run by tests/lsp.rs, with a file open whose third line is wrong and whose claim is false.

local PATIENCE = 30000

---@param method string
---@param line integer
---@param character integer
---@return any
local function ask(method, line, character)
  local position = { line = line, character = character }
  local replies = vim.lsp.buf_request_sync(0, "textDocument/" .. method, {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = position,
    range = { start = { line = 0, character = 0 }, ["end"] = position },
    context = { diagnostics = {} },
  }, PATIENCE)
  return select(2, next(replies)).result
end

---@param line integer
local function await_diagnostic(line)
  local arrived = vim.wait(PATIENCE, function()
    local all = vim.diagnostic.get(0)
    return #all == 1 and all[1].lnum == line
  end, 10)
  assert(arrived, vim.inspect(vim.diagnostic.get(0)))
end

local function edit()
  local start = vim.lsp.start or vim.lsp.start_client
  vim.lsp.buf_attach_client(0, start({ name = "numgame", cmd = { vim.env.NUMGAME, "lsp", "--lang", "en" } }))
  await_diagnostic(2)
  vim.lsp.util.apply_workspace_edit(ask("codeAction", 2, 0)[1].edit, "utf-16")
  await_diagnostic(4)
  assert(ask("inlayHint", 5, 0)[1].label == "First wins in 6")
  assert(ask("hover", 3, 9).contents.value:find("N = 21"))
  assert(ask("definition", 3, 9).range.start.line == 0)
  assert(#ask("completion", 3, 9) > 0)
  assert(#ask("semanticTokens/full", 0, 0).data > 0)
end

local passed, why = pcall(edit)
if not passed then
  io.stderr:write(tostring(why))
end
vim.cmd(passed and "wq" or "cquit")
