#include "platform/preview/http.h"

#include <arpa/inet.h>
#include <errno.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/log.h"

enum { MAX_CONNECTIONS = 128, MAX_BODY_BYTES = 16384, IDLE_TIMEOUT_SECONDS = 30 };

// A held connection is not watched, so it has to be let go now and then in case its page closed.
#define LONGEST_HOLD SECONDS(20)

struct HttpServer {
    struct MHD_Daemon *daemon;
    int port;
    HttpHandler handle;
    void *context;
    struct MHD_Connection *waiting[MAX_CONNECTIONS];
    int waiting_count;
    Micros now;
    Micros let_go_at;
};

typedef struct {
    char body[MAX_BODY_BYTES + 1];
    size_t size;
    bool was_held;
} Exchange;

HttpReply http_text(unsigned status, const char *text)
{
    char *line = xasprintf("%s\n", text);
    return (HttpReply){status, "text/plain; charset=utf-8", line, strlen(line)};
}

const char *http_query(const HttpRequest *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static bool names_us(const HttpServer *server, const char *scheme, const char *text)
{
    static const char *const HOSTS[] = {"127.0.0.1", "localhost"};
    for (int i = 0; text && i < COUNT_OF(HOSTS); i++) {
        char name[64];
        snprintf(name, sizeof name, server->port == 80 ? "%s%s" : "%s%s:%d", scheme, HOSTS[i],
                 server->port);
        if (strcasecmp(text, name) == 0)
            return true;
    }
    return false;
}

// Host defeats DNS rebinding, Origin other pages' scripts and forms, and Sec-Fetch-Site their
// images and script tags, which carry no Origin. A link from elsewhere may open the page itself.
static bool is_our_own(const HttpServer *server, struct MHD_Connection *connection,
                       const char *path)
{
    const char *origin = header(connection, "Origin");
    const char *site = header(connection, "Sec-Fetch-Site");
    bool from_elsewhere = site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0;
    return names_us(server, "", header(connection, "Host")) &&
           (!origin || names_us(server, "http://", origin)) &&
           (!from_elsewhere || strcmp(path, "/") == 0);
}

static enum MHD_Result send_reply(struct MHD_Connection *connection, HttpReply reply)
{
    struct MHD_Response *response =
        allocated(MHD_create_response_from_buffer(reply.size, reply.body, MHD_RESPMEM_MUST_FREE));
    if (reply.type)
        MHD_add_response_header(response, "Content-Type", reply.type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Content-Security-Policy",
                            "default-src 'self'; style-src 'unsafe-inline'; img-src data:; "
                            "frame-ancestors 'none'");
    enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

// Judges a request by its headers alone. HTTP_LATER lets it through.
static HttpReply screen_request(const HttpServer *server, struct MHD_Connection *connection,
                                const char *path, const char *method)
{
    const char *length = header(connection, "Content-Length");
    if (!is_our_own(server, connection, path))
        return http_text(MHD_HTTP_FORBIDDEN, "the preview answers only its own page on 127.0.0.1");
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0 && strcmp(method, "POST") != 0)
        return http_text(MHD_HTTP_METHOD_NOT_ALLOWED, "use GET or POST");
    if (length && strtoull(length, NULL, 10) > MAX_BODY_BYTES)
        return http_text(413, "the request is larger than 16384 bytes");
    return (HttpReply){.status = HTTP_LATER};
}

static enum MHD_Result hold(HttpServer *server, struct MHD_Connection *connection,
                            Exchange *exchange)
{
    if (exchange->was_held)
        return send_reply(connection, (HttpReply){.status = MHD_HTTP_NO_CONTENT});
    if (server->waiting_count == MAX_CONNECTIONS)
        return MHD_NO;
    if (server->waiting_count == 0)
        server->let_go_at = server->now + LONGEST_HOLD;
    exchange->was_held = true;
    server->waiting[server->waiting_count++] = connection;
    MHD_suspend_connection(connection);
    return MHD_YES;
}

// Called once with the headers, once for each piece of the body, and once at its end.
static enum MHD_Result handle_request(void *context, struct MHD_Connection *connection,
                                      const char *path, const char *method, const char *version,
                                      const char *piece, size_t *piece_size, void **state)
{
    HttpServer *server = context;
    Exchange *exchange = *state;
    if (!exchange) {
        HttpReply refusal = screen_request(server, connection, path, method);
        if (refusal.status != HTTP_LATER)
            return send_reply(connection, refusal);
        *state = xcalloc(1, sizeof(Exchange));
        return MHD_YES;
    }
    if (*piece_size > MAX_BODY_BYTES - exchange->size)
        return MHD_NO;
    if (*piece_size > 0) {
        memcpy(exchange->body + exchange->size, piece, *piece_size);
        exchange->size += *piece_size;
        *piece_size = 0;
        return MHD_YES;
    }

    HttpRequest request = {connection, strcmp(method, "POST") == 0, path, exchange->body};
    HttpReply reply = server->handle(server->context, &request);
    return reply.status == HTTP_LATER ? hold(server, connection, exchange)
                                      : send_reply(connection, reply);
}

static void end_request(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode reason)
{
    free(*state);
    *state = NULL;
}

HttpServer *http_create(int *port, HttpHandler handle, void *context)
{
    HttpServer *server = xcalloc(1, sizeof *server);
    *server = (HttpServer){.handle = handle, .context = context};
    struct sockaddr_in loopback = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)*port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    server->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, (uint16_t)*port, NULL, NULL, handle_request,
        server, MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_NOTIFY_COMPLETED, end_request, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_TIMEOUT_SECONDS, MHD_OPTION_END);
    if (!server->daemon) {
        log_error("cannot listen on 127.0.0.1:%d: %s", *port, strerror(errno));
        free(server);
        return NULL;
    }
    *port = server->port = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return server;
}

void http_destroy(HttpServer *server)
{
    if (!server)
        return;
    http_retry_waiting(server);
    MHD_stop_daemon(server->daemon);
    free(server);
}

int http_fd(const HttpServer *server)
{
    return MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
}

Micros http_deadline(const HttpServer *server, Micros now)
{
    Micros deadline = server->waiting_count > 0 ? server->let_go_at : NEVER;
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    if (MHD_get_timeout(server->daemon, &milliseconds) == MHD_YES)
        deadline = earliest(deadline, now + MILLIS((Micros)milliseconds));
    return deadline;
}

void http_dispatch(HttpServer *server, Micros now)
{
    server->now = now;
    if (now >= server->let_go_at)
        http_retry_waiting(server);
    MHD_run(server->daemon);
}

void http_retry_waiting(HttpServer *server)
{
    while (server->waiting_count > 0)
        MHD_resume_connection(server->waiting[--server->waiting_count]);
}
