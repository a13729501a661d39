### Model-translated from English.

networks-title = Força máxima offline
networks-detail = O nível Mestre, as dicas e as revisões ficam mais fortes com o arquivo de cada modalidade, baixado automaticamente quando você a joga contra o computador. Todas funcionam offline mesmo sem ele. O de Damas Naija já vem incluído.
networks-size = { $kilobytes } kB
networks-downloading = Baixando { $kilobytes } kB…
networks-cached = Neste aparelho
networks-failed = Não foi possível baixar. Verifique a conexão e tente de novo.
