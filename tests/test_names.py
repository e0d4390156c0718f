import ast
from collections import Counter
from pathlib import Path

import wordlebot


def test_no_two_public_types_have_one_name():
    names = Counter()
    for path in Path(wordlebot.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                names[node.name] += 1
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                names[node.targets[0].id] += not node.targets[0].id.isupper()
    assert [name for name, count in names.items() if count > 1 and name[0].isupper()] == []
