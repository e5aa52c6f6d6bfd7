import sys

from importlinter import Contract, ContractCheck, fields, output


class OnlyImports(Contract):
    """A package imports nothing but the standard library and the packages that are allowed."""

    package = fields.StringField()
    allowed = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        permitted = tuple(f"{name}." for name in (*self.allowed, *sys.stdlib_module_names))
        strays = [
            f"{importer} -> {imported}"
            for importer in sorted({self.package, *graph.find_descendants(self.package)})
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if not f"{imported}.".startswith(permitted)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
