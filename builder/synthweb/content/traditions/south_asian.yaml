women:
  [Anjali, Bhavna, Charu, Deepa, Farida, Gauri, Indu, Jaya, Kavita, Leela, Meera, Nalini, Padma, Radha,
   Sunita, Tara, Uma, Vidya, Yamini, Zoya]
men:
  [Anil, Bharat, Chetan, Dinesh, Farhan, Girish, Harish, Imran, Jatin, Kiran, Lalit, Manoj, Naveen, Pranav,
   Rohan, Sanjay, Tarun, Uday, Vikram, Yusuf]
place_stems:
  [Amra, Bela, Chandi, Dhava, Eka, Gandha, Hema, Indra, Jala, Kadam, Kesa, Lava, Madhu, Mala, Nila, Pala,
   Rava, Sala, Tama, Uda, Vela, Yava, Anja, Bhima, Champa, Deva, Giri, Hari, Kuma, Lodha, Mira, Nanda, Pipa,
   Ratna, Sindu, Tila, Vasa, Kora, Mohi, Suva]
place_endings:
  [vanam, kotta, pettai, ghari, nagri, palem, thara, gudi, vadi, kheda, mandi, halli, gaon, dhar, khet,
   sagar]
surname_stems:
  [Adha, Bhal, Chan, Dev, Gokh, Hal, Jad, Kal, Lal, Madh, Nar, Pal, Rang, Sal, Tal, Udh, Var, Wal, Bed,
   Chit, Dhar, Ghat, Kesh, Man, Nim, Pend, Rev, Shir, Tem, Vel]
surname_endings:
  [vekar, ani, urkar, esha, vani, ondkar, appa, odia, imath, anda, oria]
