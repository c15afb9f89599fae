# From the top of the repository: docker build --file deploy/Dockerfile --tag commish .

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/commish \
    && /opt/commish/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /var/lib/commish commish \
    && install --directory --owner commish --mode 700 /var/lib/commish
COPY --from=build /opt/commish /opt/commish
ENV PATH=/opt/commish/bin:$PATH COMMISH_HOME=/var/lib/commish PYTHONUNBUFFERED=1
USER 10001
WORKDIR /var/lib/commish
VOLUME /var/lib/commish
EXPOSE 8000
ENTRYPOINT ["commish"]
CMD ["serve", "--host", "0.0.0.0"]
