from infographix.editing import apply, read_edit


def edited(snapshot, op, **fields):
    return apply(snapshot, read_edit({"op": op, **fields}))


def members(snapshot):
    return sorted(list(group.figures) for group in snapshot.analysis.groups)
