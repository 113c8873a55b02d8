package dev.motive.server.host;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.mind.RuleFailure;
import dev.motive.server.Failures;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.List;

/** Why a call was not carried out. Over a WebSocket too, the status is HTTP's. */
record Refusal(int status, List<Complaint> problems) {
    /** The place is a path into the JSON that was sent, or a file and a line. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Complaint(String where, String message, String advice) {
        static List<Complaint> of(List<Problem> problems) {
            return problems.stream()
                    .map(each -> new Complaint(each.origin().toString(), each.message(), each.advice()))
                    .toList();
        }
    }

    static Refusal of(Throwable failure) {
        if (failure instanceof HttpResponseException refused) {
            return new Refusal(refused.getStatus(), List.of(new Complaint("", "" + refused.getMessage(), "")));
        }
        HttpStatus status = failure instanceof BadInput
                ? HttpStatus.BAD_REQUEST
                : failure instanceof RuleFailure ? HttpStatus.UNPROCESSABLE_CONTENT : HttpStatus.INTERNAL_SERVER_ERROR;
        return new Refusal(status.getCode(), Complaint.of(Failures.problemsOf(failure)));
    }
}
