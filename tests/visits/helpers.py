import json


def log(visitor, result="+100", **typed):
    return visitor.open("/visits").submit("#add", **{"date": "2024-03-01", "hours": 4, "result": result, **typed})


def paste(visitor, text):
    return visitor.open("/visits/import").submit("#preview-cells", pasted=text)


def exported(visitor, *names):
    """Each visit's values of these fields, from the earliest."""
    lines = map(json.loads, visitor.fetch("/export.jsonl").body.splitlines())
    return [tuple(line[name] for name in names) for line in lines if line["type"] == "visit"]
