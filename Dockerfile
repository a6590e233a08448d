FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONUNBUFFERED=1 INFOGRAPHIX_HOME=/data

# Dependencies first, so that a change to the code does not install them again.
ARG TORCH_INDEX_URL=https://download.pytorch.org/whl/cpu
COPY requirements.txt /source/
RUN pip install --index-url "$TORCH_INDEX_URL" "$(grep '^torch==' /source/requirements.txt)" \
    && pip install --requirement /source/requirements.txt

COPY . /source
RUN pip install --no-deps /source \
    && useradd --system --create-home infographix \
    && install --directory --owner infographix --mode 700 /data

USER infographix
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["infographix"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
