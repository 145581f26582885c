FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/ladle
WORKDIR /source
COPY requirements.txt .
RUN /opt/ladle/bin/pip install --no-cache-dir --no-deps --ignore-requires-python -r requirements.txt
COPY . .
RUN /opt/ladle/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home ladle \
    && install --directory --owner ladle --group ladle --mode 700 /var/lib/ladle
COPY --from=build /opt/ladle /opt/ladle
ENV PATH=/opt/ladle/bin:$PATH \
    LADLE_HOME=/var/lib/ladle
USER 10001
WORKDIR /home/ladle
# The models go into the image, so that a container neither downloads nor trains.
RUN ladle train
VOLUME /var/lib/ladle
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=2m \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health')"]
# With no shell in between, SIGTERM reaches Ladle.
CMD ["ladle", "serve", "--host", "0.0.0.0"]
