<?xml version="1.0"?>
<opencv_storage>
<stage1>
  <threeBandWeight value="3"/>
  <maxWeakCount>10</maxWeakCount>
  <stageThreshold>-1.3162811994552612e+00</stageThreshold>
  <weakClassifiers>
    <_>
      <internalNodes>
        0 -1 5582 -4.6731717884540558e-02</internalNodes>
      <leafValues>
        4.3243244290351868e-01 -7.3417723178863525e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 2108 -7.5101822614669800e-02</internalNodes>
      <leafValues>
        4.2490407824516296e-01 -6.9585186243057251e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 7237 -2.8631303459405899e-02</internalNodes>
      <leafValues>
        4.3294700980186462e-01 -5.0977402925491333e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 8442 2.7724143583327532e-03</internalNodes>
      <leafValues>
        -5.1863521337509155e-01 2.9384458065032959e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 5078 4.0534734725952148e-03</internalNodes>
      <leafValues>
        -5.6003510951995850e-01 2.9591128230094910e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 1107 2.1136840805411339e-02</internalNodes>
      <leafValues>
        -4.6862548589706421e-01 4.3618577718734741e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 6230 -1.4704551547765732e-02</internalNodes>
      <leafValues>
        -7.0953476428985596e-01 1.8635605275630951e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 4415 3.4464381635189056e-02</internalNodes>
      <leafValues>
        -3.7703561782836914e-01 4.3998083472251892e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 8931 7.7459174208343029e-03</internalNodes>
      <leafValues>
        -4.8346367478370667e-01 3.2968989014625549e-01</leafValues></_>
    <_>
      <internalNodes>
        0 -1 2904 -1.4747981913387775e-03</internalNodes>
      <leafValues>
        2.7660652995109558e-01 -6.3331133127212524e-01</leafValues></_></weakClassifiers></stage1>
</opencv_storage>
