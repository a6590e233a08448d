"""What people can do with articles. Views, the API, tasks and commands all come through here.

A service checks permission itself, and raises `Http404`, `PermissionDenied`, `InputError`, `Conflict` or
`RateLimited`, each with a message that is safe to show.
"""
