import io

from aslkit import Cache, Machine, Program, Source
from aslkit.options import Options
from aslkit.run.engine import Engine


def load(text):
    return Program.load([Source("model.asl", text)], cache=Cache.default())


def machine(text, **settings):
    return Machine(load(text), **settings)


def engine(text, **options):
    return Engine(load(text), output=io.StringIO(), options=Options(**options))


def main(body, declarations=""):
    return f"{declarations}\nfunc main() => integer\nbegin\n{body}\nreturn 0;\nend;\n"
