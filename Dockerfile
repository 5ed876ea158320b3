FROM python:3.11-slim
COPY pyproject.toml README.md LICENSE NOTICE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source \
    && useradd --system watchword && install -d -o watchword /data
USER watchword
ENV WATCHWORD_HOST=0.0.0.0 WATCHWORD_DATA=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["watchword"]
CMD ["serve"]
