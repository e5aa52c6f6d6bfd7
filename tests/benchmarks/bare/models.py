from django.db import models


class Counter(models.Model):  # noqa: DJ008
    version = models.IntegerField(default=0)


class Entry(models.Model):  # noqa: DJ008
    counter = models.ForeignKey(Counter, models.CASCADE)
    version = models.IntegerField()
    move = models.TextField()
