"""The dialect lint: refuses Lua that runs here on Lua 5.2 but goes wrong on MoonSharp, the interpreter in TTS."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from tabletop_lua.faults import Fault
from tabletop_lua.script.bundler import Module
from tabletop_lua.script.dialect import calls, language, names
from tabletop_lua.script.dialect.findings import Finding, apply_waivers
from tabletop_lua.script.dialect.program import SENTENCE_READER, Program
from tabletop_lua.script.dialect.syntax import INDEXES, Tree, parse


def lint(
    source: str,
    file: str,
    *,
    extra_globals: Collection[str] = (),
    imports: Collection[str] | None = None,
    sentences: Mapping[str, str] | None = None,
) -> list[Fault]:
    """Lint one file. Module names and sentence keys are checked only if the known ones are given."""
    return lint_modules([Module(file, file, source)], extra_globals=extra_globals, imports=imports, sentences=sentences)


def lint_modules(
    modules: Iterable[Module],
    *,
    extra_globals: Collection[str] = (),
    imports: Collection[str] | None = None,
    sentences: Mapping[str, str] | None = None,
) -> list[Fault]:
    """Lint modules together, which lets the lint follow a call from one into another."""
    faults, trees = [], {}
    for module in modules:
        parsed = parse(module.source, module.file)
        if isinstance(parsed, Fault):
            faults.append(parsed)
        else:
            trees[module.name] = parsed
    program = Program(trees)
    for tree in trees.values():
        try:
            faults += apply_waivers(tree, _findings(program, tree, extra_globals, imports, sentences))
        except RecursionError:
            faults.append(tree.root.fault("values here depend on each other too deeply to check [syntax]"))
    return sorted(set(faults))


def _findings(
    program: Program,
    tree: Tree,
    extra_globals: Collection[str],
    imports: Collection[str] | None,
    sentences: Mapping[str, str] | None,
) -> Iterator[Finding]:
    yield from names.check_globals(program, tree, extra_globals)
    scopes = program.scopes[tree]
    for node in (*scopes.global_reads, *scopes.locals):
        yield from names.check_use(program, node)
    for node in tree.nodes:
        if node.type in language.RULES:
            yield from language.RULES[node.type](program, node)
        if node.type in INDEXES:
            yield from names.check_use(program, node)
        elif node.type == "function_call":
            callee = program.path(node["name"])
            if callee in calls.RULES:
                yield from calls.RULES[callee](program, node)
            elif callee == "import" and imports is not None:
                yield from names.check_import(program, node, imports)
            elif callee == SENTENCE_READER and sentences is not None:
                yield from names.check_sentence(program, node, sentences)
