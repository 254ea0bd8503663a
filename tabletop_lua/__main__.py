"""`python -m tabletop_lua`."""

from tabletop_lua.cli import main

if __name__ == "__main__":
    main(prog_name="tabletop-lua")
