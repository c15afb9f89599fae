"""Sending one email."""

from email.utils import format_datetime
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection

from league.notices.attempt import TIME_LIMIT, Rejected, Undelivered, Unreachable
from league.notices.kinds import OPTIONAL
from league.notices.models import Message
from league.notices.subscriptions import unsubscribe_link
from league.notices.text import one_line


def send_email(message: Message) -> None:
    """Hand a message to the mail server, or raise `Undelivered`."""
    if not settings.COMMISH_SENDS_MAIL:
        raise Rejected("This server is no longer set up to send mail.")
    try:
        _email(message).send()
    except SMTPRecipientsRefused as error:
        [(code, _)] = error.recipients.values()
        raise _refusal("address", code) from error
    except SMTPDataError as error:
        raise _refusal("message", error.smtp_code) from error
    except SMTPResponseException as error:
        problem = f"The mail server turned this server away ({error.smtp_code}). Check EMAIL_URL."
        raise Unreachable(problem) from error
    except OSError as error:
        problem = one_line(error.strerror or str(error))
        raise Unreachable(f"The mail server cannot be reached: {problem}.") from error
    except ValueError as error:
        raise Rejected("That is not an address that mail can be sent to.") from error


def masked_address(address: str) -> str:
    """Return enough of an address to tell it from the others in a league."""
    name, at, domain = address.rpartition("@")
    return f"{name[:1]}***@{domain}" if at else ""


def _email(message: Message) -> EmailMessage:
    headers = {
        "Date": format_datetime(message.queued_at),
        "Message-ID": f"<{message.uid.hex}@{urlsplit(settings.COMMISH_URL).hostname}>",
        "Auto-Submitted": "auto-generated",
    }
    body = message.body
    if message.membership_id and message.kind in OPTIONAL:
        link = unsubscribe_link(message.membership_id)
        body += f"\n\n-- \nChoose which of these emails you get, or stop them:\n{link}\n"
        headers["List-Unsubscribe"] = f"<{link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return EmailMessage(
        message.subject,
        body,
        to=[message.address],
        headers=headers,
        connection=get_connection(timeout=TIME_LIMIT),
    )


def _refusal(what: str, code: int) -> Undelivered:
    # The server's own words are left out, as they often quote the address.
    failure = Rejected if code >= 500 else Undelivered
    return failure(f"The mail server refused the {what} ({code}).")
