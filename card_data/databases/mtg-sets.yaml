# Magic's set calendar: the day from which each set counts in tournaments.
# A set that is missing here gets its day from `prerelease` once a sync has brought it.
format_version: 1
game: mtg
title: "Magic: The Gathering"
# Up to The Brothers' War, a set counted from its release. Since then it counts from its prerelease, and so do the
# Commander decks and bonus sheets that come out on the same day.
prerelease: {days: 7, since: 2023-02-01, kinds: [core, expansion]}
sets:
  - {code: RNA, name: "Ravnica Allegiance", kind: expansion, released: 2019-01-25, legal_from: 2019-01-25}
  - {code: WAR, name: "War of the Spark", kind: expansion, released: 2019-05-03, legal_from: 2019-05-03}
  - {code: M20, name: "Core Set 2020", kind: core, released: 2019-07-12, legal_from: 2019-07-12}
  - {code: ELD, name: "Throne of Eldraine", kind: expansion, released: 2019-10-04, legal_from: 2019-10-04}
  - {code: THB, name: "Theros Beyond Death", kind: expansion, released: 2020-01-24, legal_from: 2020-01-24}
  - {code: IKO, name: "Ikoria: Lair of Behemoths", kind: expansion, released: 2020-04-24, legal_from: 2020-04-24}
  - {code: M21, name: "Core Set 2021", kind: core, released: 2020-07-03, legal_from: 2020-07-03}
  - {code: ZNR, name: "Zendikar Rising", kind: expansion, released: 2020-09-25, legal_from: 2020-09-25}
  - {code: KHM, name: "Kaldheim", kind: expansion, released: 2021-02-05, legal_from: 2021-02-05}
  - {code: STX, name: "Strixhaven: School of Mages", kind: expansion, released: 2021-04-23, legal_from: 2021-04-23}
  - {code: AFR, name: "Adventures in the Forgotten Realms", kind: expansion, released: 2021-07-23, legal_from: 2021-07-23}
  - {code: MID, name: "Innistrad: Midnight Hunt", kind: expansion, released: 2021-09-24, legal_from: 2021-09-24}
  - {code: VOW, name: "Innistrad: Crimson Vow", kind: expansion, released: 2021-11-19, legal_from: 2021-11-19}
  - {code: NEO, name: "Kamigawa: Neon Dynasty", kind: expansion, released: 2022-02-18, legal_from: 2022-02-18}
  - {code: SNC, name: "Streets of New Capenna", kind: expansion, released: 2022-04-29, legal_from: 2022-04-29}
  - {code: DMU, name: "Dominaria United", kind: expansion, released: 2022-09-09, legal_from: 2022-09-09}
  - {code: BRO, name: "The Brothers' War", kind: expansion, released: 2022-11-18, legal_from: 2022-11-18}
  - {code: ONE, name: "Phyrexia: All Will Be One", kind: expansion, released: 2023-02-10, legal_from: 2023-02-03}
  - {code: MOM, name: "March of the Machine", kind: expansion, released: 2023-04-21, legal_from: 2023-04-14}
  - {code: MAT, name: "March of the Machine: The Aftermath", kind: expansion, released: 2023-05-12, legal_from: 2023-05-12}
  - {code: WOE, name: "Wilds of Eldraine", kind: expansion, released: 2023-09-08, legal_from: 2023-09-01}
  - {code: LCI, name: "The Lost Caverns of Ixalan", kind: expansion, released: 2023-11-17, legal_from: 2023-11-10}
  - {code: MKM, name: "Murders at Karlov Manor", kind: expansion, released: 2024-02-09, legal_from: 2024-02-02}
  - {code: OTJ, name: "Outlaws of Thunder Junction", kind: expansion, released: 2024-04-19, legal_from: 2024-04-12}
  - {code: BIG, name: "The Big Score", kind: expansion, released: 2024-04-19, legal_from: 2024-04-12}
  - {code: BLB, name: "Bloomburrow", kind: expansion, released: 2024-08-02}
  - {code: DSK, name: "Duskmourn: House of Horror", kind: expansion, released: 2024-09-27, legal_from: 2024-09-20}
  - {code: FDN, name: "Foundations", kind: core, released: 2024-11-15, legal_from: 2024-11-08}
  - {code: DFT, name: "Aetherdrift", kind: expansion, released: 2025-02-14}
  - {code: TDM, name: "Tarkir: Dragonstorm", kind: expansion, released: 2025-04-11, legal_from: 2025-04-04}
  - {code: FIN, name: "Final Fantasy", kind: expansion, released: 2025-06-13, legal_from: 2025-06-06}
  - {code: EOE, name: "Edge of Eternities", kind: expansion, released: 2025-08-01, legal_from: 2025-07-25}
  - {code: SPM, name: "Marvel's Spider-Man", kind: expansion, released: 2025-09-26, legal_from: 2025-09-19}
  - {code: OM1, name: "Through the Omenpaths", kind: expansion, released: 2025-09-23, legal_from: 2025-09-23}
  - {code: TLA, name: "Avatar: The Last Airbender", kind: expansion, released: 2025-11-21, legal_from: 2025-11-14}
  - {code: ECL, name: "Lorwyn Eclipsed", kind: expansion, released: 2026-01-23, legal_from: 2026-01-16}
  - {code: TMT, name: "Teenage Mutant Ninja Turtles", kind: expansion, released: 2026-03-06, legal_from: 2026-02-27}
  - {code: SOS, name: "Secrets of Strixhaven", kind: expansion, released: 2026-04-24, legal_from: 2026-04-17}
  - {code: MSH, name: "Marvel Super Heroes", kind: expansion, released: 2026-06-26}
  - {code: HOB, name: "The Hobbit", kind: expansion, released: 2026-08-14, legal_from: 2026-08-07}
  - {code: FRA, name: "Reality Fracture", kind: expansion, released: 2026-10-02}
  - {code: TRK, name: "Star Trek", kind: expansion, released: 2026-11-13}
  - {code: NAU, name: "Nauctis: The Sunken Realm", kind: expansion, released: 2027-02-05}
  - {code: MDD, name: "Marvel: Darkhold Destiny", kind: expansion, released: 2027-04-09}
  # Not in Standard.
  - {code: LTR, name: "The Lord of the Rings: Tales of Middle-earth", released: 2023-06-23, legal_from: 2023-06-16}
  - {code: MH3, name: "Modern Horizons 3", released: 2024-06-14, legal_from: 2024-06-07}
  - {code: SLZ, name: "The Zeta Set", legal_from: 2026-09-07}
  # Its cards became legal on a day between these two that no source gave.
  - {code: MBC, name: "Mystery Booster Commander Edition", released: 2026-10-19, uncertain_from: 2026-11-01, legal_from: 2026-11-16}
