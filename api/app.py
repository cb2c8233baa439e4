"""`create_app`, which builds the Flask application from the blueprints of rest/ and web/."""

from collections.abc import Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from flask import Blueprint, Flask, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.middleware.proxy_fix import ProxyFix

from api import rest, web
from api.rest import errors
from api.server.access import add_access_rules
from api.server.allocator import return_large_blocks
from api.server.app_state import AppState, app_state
from api.server.budgets import budget_of_request, lane_of_request, refuse_too_many_bytes, refuse_too_many_values
from api.server.logs_and_metrics import record_requests
from api.server.sync_schedule import SyncSchedule
from api.server.work_pool import WorkPool
from api.web.security_headers import add_security_headers


def create_app(home: str | Path | None = None, folders: Iterable[str | Path] = ()) -> Flask:
    return_large_blocks()
    folders = tuple(folders)
    shared = AppState(home, folders)
    shared.prepare_search()
    app = _new_app(shared)
    if hops := shared.settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1, x_host=1)  # type: ignore[method-assign]
    record_requests(app, request_log=shared.settings.request_log)
    add_access_rules(app, shared.settings)
    app.extensions["deckwright.pool"] = WorkPool(partial(_pool_app, shared.checker.library.home, folders))
    app.before_request(_before_each_request)
    app.after_request(errors.note_damage)
    if every := shared.settings.sync_every:
        SyncSchedule(shared.checker.library.home, every).start()
    return app


def _pool_app(home: Path, folders: Iterable[str | Path]) -> Flask:
    """The application of a process of the work pool. Its server has seen to proxies, rate limits and the log."""
    app = _new_app(AppState(home, folders))
    app.before_request(_before_each_request)
    return app


def _new_app(shared: AppState) -> Flask:
    app = _PoolingFlask("api", static_folder="web/static", template_folder="web/templates")
    app.config.update(
        API_TITLE="Deckwright",
        API_VERSION="1",
        OPENAPI_VERSION="3.0.3",
        OPENAPI_URL_PREFIX="/api/v1",
        MAX_FORM_PARTS=5000,
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}
    app.extensions["deckwright"] = shared
    api = errors.ApiWithOurErrors(app)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for blueprint in _blueprints(rest):
        api.register_blueprint(blueprint, url_prefix="/api/v1")
    for blueprint in _blueprints(web):
        app.register_blueprint(blueprint)
    app.after_request(add_security_headers)
    return app


class _PoolingFlask(Flask):
    """Hands heavy requests to the work pool, if the application has one."""

    def dispatch_request(self) -> ResponseReturnValue:
        budget, run_route = budget_of_request(), super().dispatch_request

        def in_this_thread() -> ResponseReturnValue:
            refuse_too_many_values(budget)
            return run_route()

        pool: WorkPool | None = self.extensions.get("deckwright.pool")
        if pool and (lane := lane_of_request(budget)):
            return pool.answer(lane, budget, in_this_thread, stays_in_thread=app_state().has_broken_files)
        return in_this_thread()


def _before_each_request() -> None:
    if "\0" in request.path:  # No id holds a NUL, and PostgreSQL rejects a query with one.
        abort(404)
    refuse_too_many_bytes(budget_of_request())
    app_state().refresh()


def _blueprints(package: ModuleType) -> list[Blueprint]:
    """The `blueprint` of each module in a package that has one."""
    modules = [import_module(f"{package.__name__}.{each.name}") for each in iter_modules(package.__path__)]
    return [module.blueprint for module in modules if hasattr(module, "blueprint")]
