"""The certificate that encrypts a shared table. It stops eavesdroppers, and not impostors."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from secrets import token_hex

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from lovegraph.server.keys import private_folder
from lovegraph.storage.files import writing

# Apple refuses one that lasts more than 825 days.
LIFE = timedelta(days=820)
RENEWED_WITH = timedelta(days=7)


def encryption(campaign: Path, address: str) -> ssl.SSLContext:
    """Each address keeps its certificate, as a new one makes every phone warn again."""
    with writing(campaign):
        file = private_folder(campaign) / f"certificate-{address}.pem"
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        with suppress(OSError, ValueError):
            kept = x509.load_pem_x509_certificate(file.read_bytes())
            if kept.not_valid_after_utc > datetime.now(UTC) + RENEWED_WITH:
                context.load_cert_chain(file)
                return context
        file.unlink(missing_ok=True)
        file.touch(0o600)
        file.write_bytes(_made(address))
        context.load_cert_chain(file)
    return context


def _made(address: str) -> bytes:
    """Chromium lets nobody past its warning for Ed25519 or P-521, or without digitalSignature."""
    key = ec.generate_private_key(ec.SECP256R1())
    # Anyone on the network can read the name, and Firefox refuses two that have the same one.
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, f"lovegraph {token_hex(8)}")])
    # A phone's clock may be behind.
    start = datetime.now(UTC) - timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(address))]), False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return certificate.public_bytes(pem) + private
