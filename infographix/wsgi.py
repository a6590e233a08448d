import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "infographix.settings")
application = get_wsgi_application()
# At the default thresholds, full collections walk the word tables and stall about one save in fifteen.
gc.set_threshold(50_000, 20, 20)
