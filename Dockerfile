FROM python:3.12-slim
ENV PYTHONUNBUFFERED=1

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -r /source \
    && useradd --create-home --uid 10001 cuttle

USER cuttle
WORKDIR /home/cuttle
EXPOSE 8000
CMD ["cuttle", "serve", "--host", "0.0.0.0", "--port", "8000"]
