"""Asks a person through askuser's REST API, with the standard library alone.

Start `askuser serve`, open its inbox, and run `python3 ask.py`.
Set ASKUSER_URL and ASKUSER_USER if the defaults do not fit. With no ASKUSER_TOKEN,
it gets the local token from `askuser token`.
"""

import http.client
import json
import os
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid

URL = os.environ.get("ASKUSER_URL", "http://127.0.0.1:7411").rstrip("/")
TOKEN = os.environ.get("ASKUSER_TOKEN", "").strip()
WAIT_SECONDS = 30


class AskUserError(Exception):
    """A refusal, or a server that is out of reach. `code` is one of askuser's error codes."""

    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code = code


def token():
    """The local token changes when the server restarts, and is given only once the server has proved itself."""
    if TOKEN:
        return TOKEN
    result = subprocess.run(["askuser", "token", "--url", URL], capture_output=True, text=True)
    if result.returncode != 0:
        raise ConnectionError(result.stderr.strip())
    return result.stdout.strip()


def call(path, body=None, tries=3):
    """GETs, or POSTs a body. Every call here can be repeated, so one that may not have arrived is."""
    data = None if body is None else json.dumps(body).encode()
    for attempt in range(tries):
        if attempt > 0:
            time.sleep(1)
        try:
            headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token()}"}
            request = urllib.request.Request(URL + path, data, headers)
            with urllib.request.urlopen(request, timeout=WAIT_SECONDS + 10) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            if error.code < 500 and error.headers.get_content_type() == "application/json":
                refusal = json.load(error)["error"]
                raise AskUserError(refusal["code"], refusal["message"]) from None
            failure = error
        except (OSError, http.client.HTTPException) as error:
            failure = error
    raise AskUserError("unavailable", f"Could not reach askuser at {URL}: {failure}")


def ask(**fields):
    """Returns the question once it has ended. Its status is answered, skipped, expired or cancelled."""
    # The key makes a repeated POST find the same question.
    question = call("/v1/questions", {"key": str(uuid.uuid4()), **fields})
    while question["status"] == "pending":
        # Enough tries to outlast a restart of the server.
        question = call(f"/v1/questions/{question['id']}?waitMs={WAIT_SECONDS * 1000}", tries=60)
    return question


def main():
    question = ask(
        type="choice",
        question="Where should staging run?",
        options=[{"id": "aws", "label": "AWS"}, {"id": "gcp", "label": "GCP"}],
        multiple=False,
        user=os.environ.get("ASKUSER_USER"),
    )
    if question["status"] != "answered":
        sys.exit(f"Nothing was decided: the question's status is {question['status']}.")
    print(f"Staging runs on {question['answer']['selected'][0]}.")


if __name__ == "__main__":
    try:
        main()
    except AskUserError as error:
        sys.exit(str(error))
