from django.contrib import admin
from django.http import HttpRequest

from infographix.accounts.models import ApiToken

admin.site.site_header = admin.site.site_title = "Infographix"
admin.site.index_title = "Administration"


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin):
    """Administrators can revoke anyone's token; only its owner makes one."""

    list_display = readonly_fields = ("name", "user", "prefix", "created_at", "last_used_at")
    search_fields = ["name", "user__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
