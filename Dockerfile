ARG BASE=python:3.13-slim-trixie

FROM $BASE AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/jhd && /opt/jhd/bin/pip install --no-cache-dir -c constraints.txt .

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends redis-server && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home jhd && install -d -o jhd -g jhd -m 700 /data
COPY --from=build /opt/jhd /opt/jhd
ENV PATH=/opt/jhd/bin:$PATH HOST=0.0.0.0 PORT=8080 JHD_DATA_DIR=/data
USER 10001
# `jhd setup` writes .env in the current folder, which thus lasts as the scores do.
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["jhd"]
CMD ["serve"]
