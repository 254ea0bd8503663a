std = "lua52"
max_line_length = 120
exclude_files = { "build", ".venv", "node_modules" }

-- The bundle gives every module `import` in place of `require`.
read_globals = { "import" }
