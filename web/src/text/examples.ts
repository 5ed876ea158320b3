/**
 * The languages that have a word pack and no page, each with the front page's example: a clue, and
 * six words of which the first and the last answer it.
 */
export const EXAMPLES: Partial<Record<string, string>> = {
  bg: "космос,ЛУНА,КОСА,ВЪЛНА,КЛЮЧ,ПИАНО,ЗВЕЗДА",
  da: "rummet,MÅNE,BLAD,FYR,NØGLE,KLAVER,STJERNE",
  el: "διάστημα,ΦΕΓΓΑΡΙ,ΓΛΩΣΣΑ,ΠΗΓΗ,ΚΛΕΙΔΙ,ΠΙΑΝΟ,ΑΣΤΕΡΙ",
  fa: "فضا,ماه,شیر,شانه,کلید,پیانو,ستاره",
  fi: "taivas,KUU,KURKKU,LÄHDE,AVAIN,PIANO,TÄHTI",
  he: "חלל,ירח,סרט,עין,מפתח,פסנתר,כוכב",
  hi: "अंतरिक्ष,चाँद,सोना,आम,चाबी,तबला,तारा",
  hr: "svemir,MJESEC,KOSA,IZVOR,KLJUČ,KLAVIR,ZVIJEZDA",
  hu: "űr,HOLD,LEVÉL,FORRÁS,KULCS,ZONGORA,CSILLAG",
  id: "angkasa,BULAN,BUNGA,TAHU,KUNCI,PIANO,BINTANG",
  lv: "kosmoss,MĒNESS,ZĀLE,AVOTS,ATSLĒGA,LAPA,ZVAIGZNE",
  no: "rommet,MÅNE,BLAD,FYR,NØKKEL,PIANO,STJERNE",
  ro: "spațiu,LUNĂ,BROASCĂ,ARC,CHEIE,PIAN,STEA",
  vi: "vũ trụ,TRĂNG,ĐƯỜNG,MỰC,KHOÁ,ĐÀN,SAO",
};
