package dev.motive.server.host;

import dev.motive.server.Link;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;

/** Calls a host as a game would, given the address that it printed. */
public record Caller(String address) {
    Caller withoutToken() {
        return new Caller(address.replaceFirst("=.*", "=guess"));
    }

    HttpRequest.Builder request(String call) {
        return HttpRequest.newBuilder(URI.create(address).resolve("/api/" + call))
                .header("Authorization", "Bearer " + address.substring(address.indexOf('=') + 1));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        return Link.HTTP
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    HttpResponse<String> get(String call) {
        return send(request(call));
    }

    public HttpResponse<String> post(String call, String json) {
        return send(request(call).POST(BodyPublishers.ofString(json)));
    }

    public Link socket() {
        return new Link(address, "/api/ws");
    }

    /** Makes a call over a socket, and gives the next message. */
    public static String ask(Link socket, String call, String json) {
        return socket.send("{\"id\":1,\"call\":\"" + call + "\",\"with\":" + json + "}")
                .next();
    }
}
