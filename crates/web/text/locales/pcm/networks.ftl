### Model-translated from English.

networks-title = Full power offline
networks-detail = Master, hints and reviews dey strong pass wen di download for dat rule set don enter. E dey download by imsef wen you use dat rule set play computer. Even without am, you fit play every rule set offline. Naija Draft own don dey inside already.
networks-size = { $kilobytes } kB
networks-downloading = E dey download { $kilobytes } kB…
networks-cached = E dey dis device
networks-failed = E no download. Check your network, den try again.
