<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>15</height>
  <width>38</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9900001287460327e-01</minHitRate>
    <maxFalseAlarm>2.5000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>400</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>ALL</mode></featureParams>
  <stageNum>13</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>10</maxWeakCount>
      <stageThreshold>-1.5272074937820435e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 -5.2176460623741150e-02</internalNodes>
          <leafValues>
            8.9871847629547119e-01 -1.6096207499504089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -2.3921608924865723e-02</internalNodes>
          <leafValues>
            6.6752755641937256e-01 -4.0259745717048645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 9.9118789657950401e-03</internalNodes>
          <leafValues>
            -3.9791032671928406e-01 5.9515464305877686e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -1.9164243713021278e-02</internalNodes>
          <leafValues>
            6.3517063856124878e-01 -2.8993740677833557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 1.4322876930236816e-01</internalNodes>
          <leafValues>
            -2.9028227925300598e-01 4.9878087639808655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -1.2523090839385986e-01</internalNodes>
          <leafValues>
            7.4001097679138184e-01 -2.6738822460174561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 1.2247392535209656e-01</internalNodes>
          <leafValues>
            -1.3336616754531860e-01 7.0526582002639771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -8.3150565624237061e-03</internalNodes>
          <leafValues>
            3.6788260936737061e-01 -3.6193031072616577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -1.0687204077839851e-02</internalNodes>
          <leafValues>
            5.0036275386810303e-01 -1.8525697290897369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 -3.2662328332662582e-02</internalNodes>
          <leafValues>
            4.2607161402702332e-01 -2.9081752896308899e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>21</maxWeakCount>
      <stageThreshold>-1.5366370677947998e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 10 -2.5439275428652763e-02</internalNodes>
          <leafValues>
            7.8154355287551880e-01 -1.5836526453495026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -4.5261979103088379e-02</internalNodes>
          <leafValues>
            6.3219964504241943e-01 -2.4634109437465668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -2.7868822216987610e-02</internalNodes>
          <leafValues>
            6.1311399936676025e-01 -3.1291925907135010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 3.7258282303810120e-02</internalNodes>
          <leafValues>
            -2.6659554243087769e-01 4.2835262417793274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 1.6181970015168190e-02</internalNodes>
          <leafValues>
            -3.7119820713996887e-01 3.2851180434226990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 1.9287851452827454e-01</internalNodes>
          <leafValues>
            -1.9961439073085785e-01 6.7121398448944092e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -1.5734475851058960e-01</internalNodes>
          <leafValues>
            5.6811922788619995e-01 -2.9390609264373779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -6.4675537869334221e-03</internalNodes>
          <leafValues>
            3.7893515825271606e-01 -2.9038333892822266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -4.8392275348305702e-03</internalNodes>
          <leafValues>
            -6.0995972156524658e-01 1.2023383378982544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -1.2779436074197292e-02</internalNodes>
          <leafValues>
            6.0433852672576904e-01 -1.4690689742565155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -1.2963537126779556e-02</internalNodes>
          <leafValues>
            4.8608148097991943e-01 -1.5082721412181854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 8.0881849862635136e-04</internalNodes>
          <leafValues>
            -2.9861786961555481e-01 2.6383382081985474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 8.2601420581340790e-03</internalNodes>
          <leafValues>
            -1.3833640515804291e-01 5.5995810031890869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 2.5896588340401649e-03</internalNodes>
          <leafValues>
            1.3656352460384369e-01 -5.8670908212661743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 9.1071026399731636e-03</internalNodes>
          <leafValues>
            -1.7403899133205414e-01 4.3610963225364685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -6.8723037838935852e-03</internalNodes>
          <leafValues>
            4.3757876753807068e-01 -1.5106809139251709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 1.1424331925809383e-02</internalNodes>
          <leafValues>
            -1.5026600658893585e-01 4.6159079670906067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -1.2837460264563560e-02</internalNodes>
          <leafValues>
            5.5862337350845337e-01 -1.1617244780063629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -6.9315090775489807e-02</internalNodes>
          <leafValues>
            3.5882622003555298e-01 -2.1251660585403442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -3.1559705734252930e-02</internalNodes>
          <leafValues>
            5.2094364166259766e-01 -1.1412783712148666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 -1.5901255607604980e-01</internalNodes>
          <leafValues>
            4.8826190829277039e-01 -1.6840478777885437e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>37</maxWeakCount>
      <stageThreshold>-1.5104358196258545e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 31 5.3886346518993378e-02</internalNodes>
          <leafValues>
            7.7047847211360931e-02 8.3998233079910278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -7.7599823474884033e-02</internalNodes>
          <leafValues>
            5.3406018018722534e-01 -1.9442039728164673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 2.8223884291946888e-03</internalNodes>
          <leafValues>
            -4.0556114912033081e-01 3.2799497246742249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 1.6751039773225784e-02</internalNodes>
          <leafValues>
            -3.1167927384376526e-01 4.5160698890686035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -3.4800048917531967e-02</internalNodes>
          <leafValues>
            6.2046670913696289e-01 -1.9504895806312561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -1.6568441689014435e-01</internalNodes>
          <leafValues>
            5.0407695770263672e-01 -2.0382803678512573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 5.2692312747240067e-03</internalNodes>
          <leafValues>
            -4.0677350759506226e-01 2.1419054269790649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 7.0565566420555115e-02</internalNodes>
          <leafValues>
            -1.6724553704261780e-01 5.9852892160415649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 1.8627440929412842e-01</internalNodes>
          <leafValues>
            -1.8340225517749786e-01 5.4718452692031860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -1.0069058276712894e-02</internalNodes>
          <leafValues>
            4.5343902707099915e-01 -1.7270280420780182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -6.2316097319126129e-03</internalNodes>
          <leafValues>
            3.3993020653724670e-01 -2.4844983220100403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 3.3242555800825357e-03</internalNodes>
          <leafValues>
            -1.9012434780597687e-01 4.4329556822776794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -6.7950904369354248e-02</internalNodes>
          <leafValues>
            -6.0596013069152832e-01 1.1890382319688797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 1.6584403812885284e-02</internalNodes>
          <leafValues>
            1.2149132788181305e-01 -6.1392945051193237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 1.1592468619346619e-01</internalNodes>
          <leafValues>
            -1.7075011134147644e-01 4.6691489219665527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 4.2880894616246223e-03</internalNodes>
          <leafValues>
            -1.5614001452922821e-01 3.8183608651161194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -5.0567816942930222e-03</internalNodes>
          <leafValues>
            4.6901792287826538e-01 -1.2894940376281738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -1.0265789926052094e-02</internalNodes>
          <leafValues>
            4.2405745387077332e-01 -1.3370551168918610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 2.5103189982473850e-03</internalNodes>
          <leafValues>
            -2.0194070041179657e-01 4.7091829776763916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 1.9425383070483804e-03</internalNodes>
          <leafValues>
            1.3403941690921783e-01 -4.9804633855819702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 1.4397636055946350e-02</internalNodes>
          <leafValues>
            -1.3157738745212555e-01 4.8311460018157959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -1.2962551787495613e-02</internalNodes>
          <leafValues>
            5.7776474952697754e-01 -8.8323771953582764e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -1.1563273146748543e-02</internalNodes>
          <leafValues>
            3.7714707851409912e-01 -1.5196320414543152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -9.2729562893509865e-03</internalNodes>
          <leafValues>
            4.1230022907257080e-01 -1.9049128890037537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -5.2552581764757633e-03</internalNodes>
          <leafValues>
            3.5415813326835632e-01 -1.7898942530155182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 8.1195374950766563e-03</internalNodes>
          <leafValues>
            -1.6266860067844391e-01 3.6488553881645203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 1.8908483907580376e-03</internalNodes>
          <leafValues>
            1.0108347982168198e-01 -6.5377575159072876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 8.0066854134202003e-03</internalNodes>
          <leafValues>
            -1.2813390791416168e-01 4.7975662350654602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -4.9945179373025894e-02</internalNodes>
          <leafValues>
            3.1379479169845581e-01 -1.5748748183250427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 6.2162228859961033e-03</internalNodes>
          <leafValues>
            -1.7239676415920258e-01 3.2260674238204956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 3.5997182130813599e-02</internalNodes>
          <leafValues>
            -1.0526466369628906e-01 5.1484036445617676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 1.9370066002011299e-03</internalNodes>
          <leafValues>
            1.0240405797958374e-01 -5.3478419780731201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -1.1806876957416534e-01</internalNodes>
          <leafValues>
            4.0713381767272949e-01 -1.2427145987749100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -1.2639612890779972e-02</internalNodes>
          <leafValues>
            4.4568482041358948e-01 -1.1932301521301270e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 9.0915467590093613e-03</internalNodes>
          <leafValues>
            -1.0150381922721863e-01 4.9515557289123535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -7.5555955991148949e-03</internalNodes>
          <leafValues>
            2.0430047810077667e-01 -2.5683200359344482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 1.4141086488962173e-02</internalNodes>
          <leafValues>
            -1.0972355306148529e-01 5.5680572986602783e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>60</maxWeakCount>
      <stageThreshold>-1.2617981433868408e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 67 -5.3507357835769653e-02</internalNodes>
          <leafValues>
            7.7394634485244751e-01 1.5278688073158264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -8.1514809280633926e-03</internalNodes>
          <leafValues>
            4.4128128886222839e-01 -2.3800769448280334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 1.6772109270095825e-01</internalNodes>
          <leafValues>
            -2.1665398776531219e-01 4.7619801759719849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 2.4178374558687210e-02</internalNodes>
          <leafValues>
            -3.1925055384635925e-01 3.6362245678901672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -5.4481007158756256e-02</internalNodes>
          <leafValues>
            3.6373314261436462e-01 -3.0452015995979309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 1.5908278524875641e-02</internalNodes>
          <leafValues>
            -1.5977855026721954e-01 5.0987029075622559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -1.2488318607211113e-02</internalNodes>
          <leafValues>
            5.4455524682998657e-01 -1.1958908289670944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 4.2680460028350353e-03</internalNodes>
          <leafValues>
            -1.2172492593526840e-01 5.1470148563385010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -1.6624088166281581e-03</internalNodes>
          <leafValues>
            -5.8596253395080566e-01 1.2793309986591339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -2.5303892791271210e-02</internalNodes>
          <leafValues>
            5.0672769546508789e-01 -1.4363920688629150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -2.2890813648700714e-02</internalNodes>
          <leafValues>
            5.0186872482299805e-01 -1.3622708618640900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 2.7364548295736313e-03</internalNodes>
          <leafValues>
            1.1442282050848007e-01 -5.8918690681457520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 3.5121776163578033e-03</internalNodes>
          <leafValues>
            -1.7299452424049377e-01 4.0996754169464111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 -3.7663695402443409e-03</internalNodes>
          <leafValues>
            4.9624189734458923e-01 -1.5554499626159668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 2.3790188133716583e-03</internalNodes>
          <leafValues>
            -2.0447023212909698e-01 4.2259681224822998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 8.8214620947837830e-02</internalNodes>
          <leafValues>
            -1.8499794602394104e-01 3.3960840106010437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -3.0543399043381214e-03</internalNodes>
          <leafValues>
            -5.3559523820877075e-01 1.0231681168079376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 2.3563504219055176e-03</internalNodes>
          <leafValues>
            1.0332452505826950e-01 -5.1544123888015747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 7.9310469329357147e-02</internalNodes>
          <leafValues>
            7.3150202631950378e-02 -6.8800079822540283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -8.1761583685874939e-02</internalNodes>
          <leafValues>
            -6.2528651952743530e-01 7.4593424797058105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -5.1788222044706345e-03</internalNodes>
          <leafValues>
            4.5386162400245667e-01 -1.1889407783746719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 1.0885600000619888e-02</internalNodes>
          <leafValues>
            -1.6067798435688019e-01 3.7287703156471252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -8.8109215721487999e-03</internalNodes>
          <leafValues>
            2.1024343371391296e-01 -2.3175148665904999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -1.5297470614314079e-02</internalNodes>
          <leafValues>
            5.1103115081787109e-01 -9.6803411841392517e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 1.8842801451683044e-02</internalNodes>
          <leafValues>
            -8.7621338665485382e-02 5.0383919477462769e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -1.0825148224830627e-01</internalNodes>
          <leafValues>
            3.8251993060112000e-01 -1.3282378017902374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 -5.2761239930987358e-03</internalNodes>
          <leafValues>
            5.5657356977462769e-01 -1.1293068528175354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -5.0017726607620716e-03</internalNodes>
          <leafValues>
            3.8513013720512390e-01 -1.2493691593408585e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -1.8323457334190607e-03</internalNodes>
          <leafValues>
            1.4218033850193024e-01 -3.1447640061378479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -1.5656881034374237e-02</internalNodes>
          <leafValues>
            4.9852314591407776e-01 -1.1130359768867493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 2.9129464179277420e-02</internalNodes>
          <leafValues>
            -5.9158463031053543e-02 5.9844821691513062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 1.9157167989760637e-03</internalNodes>
          <leafValues>
            -1.1868461221456528e-01 3.4034147858619690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -4.1706049814820290e-03</internalNodes>
          <leafValues>
            -5.8559912443161011e-01 7.8353822231292725e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 3.8469142746180296e-03</internalNodes>
          <leafValues>
            6.1742614954710007e-02 -6.2182432413101196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -3.8868315517902374e-02</internalNodes>
          <leafValues>
            3.9377674460411072e-01 -1.1441400647163391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 -1.3997047208249569e-02</internalNodes>
          <leafValues>
            6.7642396688461304e-01 -6.3011310994625092e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -3.1659593805670738e-03</internalNodes>
          <leafValues>
            2.4388954043388367e-01 -1.9567012786865234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 2.4218307808041573e-03</internalNodes>
          <leafValues>
            -2.6460257172584534e-01 1.9076478481292725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 2.0143626257777214e-02</internalNodes>
          <leafValues>
            -8.2524456083774567e-02 5.3698921203613281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 2.4118339642882347e-02</internalNodes>
          <leafValues>
            -7.9788923263549805e-02 5.0357037782669067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -1.6861088573932648e-02</internalNodes>
          <leafValues>
            4.3367156386375427e-01 -9.8429366946220398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 1.1581629514694214e-03</internalNodes>
          <leafValues>
            9.6011817455291748e-02 -4.9285197257995605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 1.5527951531112194e-02</internalNodes>
          <leafValues>
            -1.1679384112358093e-01 3.6852359771728516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -3.6961792502552271e-03</internalNodes>
          <leafValues>
            4.0718695521354675e-01 -1.1491139233112335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 1.2070952355861664e-01</internalNodes>
          <leafValues>
            7.1277774870395660e-02 -5.2694153785705566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -1.5188053250312805e-02</internalNodes>
          <leafValues>
            4.7218006849288940e-01 -7.9468905925750732e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 4.9008924514055252e-02</internalNodes>
          <leafValues>
            4.8190120607614517e-02 -8.7604719400405884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -4.7268290072679520e-03</internalNodes>
          <leafValues>
            3.9197251200675964e-01 -1.0152473300695419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -1.4903573319315910e-03</internalNodes>
          <leafValues>
            -3.2040178775787354e-01 1.0485852509737015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 2.6355754584074020e-02</internalNodes>
          <leafValues>
            -1.2490274757146835e-01 2.6232933998107910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -1.0265067219734192e-02</internalNodes>
          <leafValues>
            3.4886169433593750e-01 -9.8293915390968323e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -1.8477342091500759e-03</internalNodes>
          <leafValues>
            3.5631203651428223e-01 -9.6601046621799469e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -7.8463507816195488e-03</internalNodes>
          <leafValues>
            -4.5940181612968445e-01 8.2566529512405396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 -1.7970413900911808e-03</internalNodes>
          <leafValues>
            3.2018643617630005e-01 -1.1159109324216843e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 2.7352757751941681e-03</internalNodes>
          <leafValues>
            -9.0703316032886505e-02 4.2394134402275085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -2.7215238660573959e-03</internalNodes>
          <leafValues>
            -4.9655285477638245e-01 8.0673828721046448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 2.0762374624609947e-03</internalNodes>
          <leafValues>
            1.0731452703475952e-01 -3.7966081500053406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 1.2672787532210350e-02</internalNodes>
          <leafValues>
            -1.0709305107593536e-01 3.5095369815826416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -1.4069674536585808e-02</internalNodes>
          <leafValues>
            4.2704471945762634e-01 -7.2216920554637909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -2.6365298777818680e-02</internalNodes>
          <leafValues>
            2.4447675049304962e-01 -1.4092816412448883e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>75</maxWeakCount>
      <stageThreshold>-1.0573050975799561e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 124 -3.7687323987483978e-02</internalNodes>
          <leafValues>
            7.6558864116668701e-01 1.5936875343322754e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 -1.6378868371248245e-02</internalNodes>
          <leafValues>
            4.1605126857757568e-01 -1.1411846429109573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -1.2744490057229996e-02</internalNodes>
          <leafValues>
            2.6413747668266296e-01 -3.9363622665405273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 4.3277312070131302e-03</internalNodes>
          <leafValues>
            -3.3887982368469238e-01 2.3787152767181396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 4.3366653844714165e-03</internalNodes>
          <leafValues>
            1.1632219702005386e-01 -5.7562601566314697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 -1.4591562561690807e-02</internalNodes>
          <leafValues>
            5.0955492258071899e-01 -1.5341298282146454e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -5.7178321294486523e-03</internalNodes>
          <leafValues>
            4.9420425295829773e-01 -1.7123767733573914e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 7.0120275020599365e-02</internalNodes>
          <leafValues>
            -1.0214824229478836e-01 5.0351047515869141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 1.4281699433922768e-02</internalNodes>
          <leafValues>
            -1.2762704491615295e-01 4.4252267479896545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 1.7096612602472305e-02</internalNodes>
          <leafValues>
            -1.4139881730079651e-01 4.2323732376098633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 9.6922349184751511e-03</internalNodes>
          <leafValues>
            -2.0687124133110046e-01 3.0574661493301392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 -4.3339882977306843e-03</internalNodes>
          <leafValues>
            -4.6999710798263550e-01 1.0730813443660736e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 2.1916688419878483e-03</internalNodes>
          <leafValues>
            7.1001075208187103e-02 -5.5103027820587158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -2.0066022872924805e-02</internalNodes>
          <leafValues>
            5.6919521093368530e-01 -9.7489036619663239e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -2.3600654676556587e-03</internalNodes>
          <leafValues>
            -5.5697673559188843e-01 9.2572726309299469e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 -1.7520180344581604e-01</internalNodes>
          <leafValues>
            -7.6178032159805298e-01 5.6036274880170822e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -1.5283452346920967e-02</internalNodes>
          <leafValues>
            5.4671579599380493e-01 -1.0083930939435959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 -1.1272173374891281e-02</internalNodes>
          <leafValues>
            4.4584038853645325e-01 -8.8155604898929596e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 5.7638045400381088e-03</internalNodes>
          <leafValues>
            -1.0488734394311905e-01 4.5944881439208984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -1.1952468194067478e-02</internalNodes>
          <leafValues>
            3.6771261692047119e-01 -1.2601517140865326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -1.0338133201003075e-02</internalNodes>
          <leafValues>
            3.6889192461967468e-01 -1.3988873362541199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -1.2475717812776566e-01</internalNodes>
          <leafValues>
            2.1048466861248016e-01 -1.9495417177677155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 -3.6771022714674473e-03</internalNodes>
          <leafValues>
            2.9437035322189331e-01 -1.9167628884315491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 4.4472599402070045e-03</internalNodes>
          <leafValues>
            -1.0141599923372269e-01 4.5653459429740906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -3.7839666008949280e-02</internalNodes>
          <leafValues>
            -6.8888908624649048e-01 6.6767282783985138e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -4.4913762249052525e-03</internalNodes>
          <leafValues>
            -4.8477619886398315e-01 7.9348564147949219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 2.9435283504426479e-03</internalNodes>
          <leafValues>
            -1.3664287328720093e-01 3.1043499708175659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 4.1997348889708519e-03</internalNodes>
          <leafValues>
            -1.2403865158557892e-01 2.9774096608161926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 5.5552665144205093e-03</internalNodes>
          <leafValues>
            8.5305176675319672e-02 -5.0331425666809082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 1.2791074812412262e-02</internalNodes>
          <leafValues>
            -9.3622982501983643e-02 4.1941732168197632e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -3.5760700702667236e-03</internalNodes>
          <leafValues>
            3.9887180924415588e-01 -1.2687106430530548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 -1.0687172412872314e-02</internalNodes>
          <leafValues>
            3.4040343761444092e-01 -2.0039704442024231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 6.2467339448630810e-03</internalNodes>
          <leafValues>
            -1.1229289323091507e-01 4.6970117092132568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 2.1580047905445099e-03</internalNodes>
          <leafValues>
            8.2404710352420807e-02 -5.5661576986312866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -1.6969009302556515e-03</internalNodes>
          <leafValues>
            -4.3017306923866272e-01 8.4837868809700012e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -5.2085341885685921e-03</internalNodes>
          <leafValues>
            3.2122573256492615e-01 -1.2666623294353485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -1.8299305811524391e-02</internalNodes>
          <leafValues>
            3.5607931017875671e-01 -1.0727121680974960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -6.6783265210688114e-03</internalNodes>
          <leafValues>
            3.2889267802238464e-01 -1.0555022954940796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 2.8479392640292645e-03</internalNodes>
          <leafValues>
            -9.0339936316013336e-02 3.7389054894447327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 1.8870562314987183e-02</internalNodes>
          <leafValues>
            -2.2057759761810303e-01 1.5453955531120300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -3.2829481363296509e-01</internalNodes>
          <leafValues>
            4.6883955597877502e-01 -1.0719227790832520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 3.1505087390542030e-03</internalNodes>
          <leafValues>
            -1.0481324791908264e-01 3.8651901483535767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -1.4425148256123066e-03</internalNodes>
          <leafValues>
            3.0955550074577332e-01 -1.4208413660526276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -2.0800482481718063e-02</internalNodes>
          <leafValues>
            4.4660037755966187e-01 -7.2924293577671051e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -1.1079130694270134e-02</internalNodes>
          <leafValues>
            3.3158093690872192e-01 -1.2746609747409821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 1.0178399085998535e-01</internalNodes>
          <leafValues>
            -1.2998281419277191e-01 2.6567715406417847e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 2.8660135343670845e-02</internalNodes>
          <leafValues>
            -6.6029958426952362e-02 5.9537553787231445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 9.5737911760807037e-03</internalNodes>
          <leafValues>
            -2.1781882643699646e-01 1.5483433008193970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 1.5397058799862862e-02</internalNodes>
          <leafValues>
            5.5395603179931641e-02 -6.5686130523681641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 3.2063811086118221e-03</internalNodes>
          <leafValues>
            -9.4029828906059265e-02 3.8005313277244568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -2.2418545559048653e-03</internalNodes>
          <leafValues>
            3.3459845185279846e-01 -8.6811989545822144e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 -7.5434660539031029e-03</internalNodes>
          <leafValues>
            2.8213474154472351e-01 -1.2629017233848572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -1.4688133262097836e-02</internalNodes>
          <leafValues>
            4.7881132364273071e-01 -6.6018670797348022e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 3.4588955342769623e-02</internalNodes>
          <leafValues>
            -2.1884751319885254e-01 1.8577948212623596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 -5.9088267385959625e-02</internalNodes>
          <leafValues>
            2.0006272196769714e-01 -2.2016085684299469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 7.2431102395057678e-02</internalNodes>
          <leafValues>
            -8.9243233203887939e-02 5.0839412212371826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -3.4915976226329803e-02</internalNodes>
          <leafValues>
            4.0807923674583435e-01 -8.0469064414501190e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 6.0229720547795296e-03</internalNodes>
          <leafValues>
            -7.5683377683162689e-02 3.9764314889907837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.0320843905210495e-02</internalNodes>
          <leafValues>
            -6.5634049475193024e-02 4.4512450695037842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -5.7251695543527603e-03</internalNodes>
          <leafValues>
            4.1245484352111816e-01 -8.3434350788593292e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -1.0086290538311005e-02</internalNodes>
          <leafValues>
            2.8225243091583252e-01 -1.0174834728240967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 3.6958772689104080e-03</internalNodes>
          <leafValues>
            5.5911485105752945e-02 -5.7851821184158325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 2.3859022185206413e-03</internalNodes>
          <leafValues>
            -9.8070204257965088e-02 3.7161147594451904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -2.2212492767721415e-03</internalNodes>
          <leafValues>
            -4.3974438309669495e-01 7.8271783888339996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -1.0268988087773323e-02</internalNodes>
          <leafValues>
            3.1584274768829346e-01 -1.1078792810440063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -1.0299868881702423e-03</internalNodes>
          <leafValues>
            3.6104732751846313e-01 -9.7333088517189026e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -9.4975959509611130e-03</internalNodes>
          <leafValues>
            2.8205317258834839e-01 -1.2349733710289001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 1.7369564622640610e-02</internalNodes>
          <leafValues>
            -2.0088998973369598e-01 1.6578842699527740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 3.7842672318220139e-02</internalNodes>
          <leafValues>
            -2.0599952340126038e-01 1.6204999387264252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -6.7334324121475220e-03</internalNodes>
          <leafValues>
            3.5649043321609497e-01 -1.2728177011013031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 -5.4533979855477810e-03</internalNodes>
          <leafValues>
            3.2701730728149414e-01 -1.2770396471023560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 2.5237032677978277e-03</internalNodes>
          <leafValues>
            6.8416692316532135e-02 -6.1704862117767334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 1.9789900630712509e-02</internalNodes>
          <leafValues>
            -1.1107935756444931e-01 3.2369077205657959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -7.2418944910168648e-03</internalNodes>
          <leafValues>
            3.6349147558212280e-01 -8.7336726486682892e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -1.0025495663285255e-02</internalNodes>
          <leafValues>
            1.6909275949001312e-01 -1.8512415885925293e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>106</maxWeakCount>
      <stageThreshold>-1.0914237499237061e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 194 -2.6033795438706875e-03</internalNodes>
          <leafValues>
            7.1200913190841675e-01 1.3053680956363678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -6.6257059574127197e-02</internalNodes>
          <leafValues>
            4.4320055842399597e-01 -1.9261458516120911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -1.6408316791057587e-02</internalNodes>
          <leafValues>
            2.8746816515922546e-01 -2.2547057271003723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 4.2979881167411804e-02</internalNodes>
          <leafValues>
            -1.8361833691596985e-01 3.3068072795867920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 -3.9932676590979099e-03</internalNodes>
          <leafValues>
            -4.8407629132270813e-01 9.8350286483764648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -6.0406075790524483e-03</internalNodes>
          <leafValues>
            2.3392364382743835e-01 -2.2859488427639008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 2.5786370038986206e-02</internalNodes>
          <leafValues>
            -8.2599982619285583e-02 5.2776890993118286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 -4.3600043281912804e-03</internalNodes>
          <leafValues>
            1.5066568553447723e-01 -3.2553920149803162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 2.8899353928864002e-03</internalNodes>
          <leafValues>
            8.0225288867950439e-02 -5.4183304309844971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -2.3392233997583389e-03</internalNodes>
          <leafValues>
            -4.8236078023910522e-01 9.7281485795974731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -1.6950447112321854e-02</internalNodes>
          <leafValues>
            3.8531655073165894e-01 -9.9832907319068909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 3.5328583326190710e-03</internalNodes>
          <leafValues>
            -1.3355827331542969e-01 3.8465902209281921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -3.8072224706411362e-03</internalNodes>
          <leafValues>
            3.7387225031852722e-01 -1.4689049124717712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -4.0436536073684692e-03</internalNodes>
          <leafValues>
            3.7619003653526306e-01 -1.2563535571098328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 -2.1527793724089861e-03</internalNodes>
          <leafValues>
            -5.1723212003707886e-01 8.2309395074844360e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 2.5293913204222918e-03</internalNodes>
          <leafValues>
            7.6692357659339905e-02 -5.3317320346832275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -1.9749425351619720e-02</internalNodes>
          <leafValues>
            2.5422492623329163e-01 -1.5223640203475952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 -1.7362818121910095e-01</internalNodes>
          <leafValues>
            -7.1275293827056885e-01 5.5929675698280334e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 2.9620278626680374e-02</internalNodes>
          <leafValues>
            -9.0414740145206451e-02 4.7152307629585266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 3.1374383252114058e-03</internalNodes>
          <leafValues>
            6.4664684236049652e-02 -6.1138677597045898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 -2.5031011551618576e-02</internalNodes>
          <leafValues>
            3.9374029636383057e-01 -9.8186843097209930e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 4.3941228650510311e-03</internalNodes>
          <leafValues>
            -1.2577722966670990e-01 2.8456801176071167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -2.5554079562425613e-02</internalNodes>
          <leafValues>
            -8.4846603870391846e-01 4.8856243491172791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 3.1352408695966005e-03</internalNodes>
          <leafValues>
            -1.2926717102527618e-01 3.2703486084938049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 6.5799318253993988e-03</internalNodes>
          <leafValues>
            -8.1398501992225647e-02 3.8215821981430054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 4.7110496088862419e-03</internalNodes>
          <leafValues>
            -9.5090061426162720e-02 3.3469137549400330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -1.7085403203964233e-02</internalNodes>
          <leafValues>
            2.6675191521644592e-01 -1.3818567991256714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 2.4120947718620300e-01</internalNodes>
          <leafValues>
            -9.5957897603511810e-02 3.5179910063743591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 -2.5917055085301399e-02</internalNodes>
          <leafValues>
            1.9039168953895569e-01 -2.4137152731418610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 8.4530198946595192e-03</internalNodes>
          <leafValues>
            -9.6851237118244171e-02 3.3789026737213135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 1.1141672730445862e-02</internalNodes>
          <leafValues>
            -6.4045958220958710e-02 4.2348071932792664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -7.3739578947424889e-03</internalNodes>
          <leafValues>
            3.1485626101493835e-01 -9.3190617859363556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -1.4200452715158463e-03</internalNodes>
          <leafValues>
            -5.4806119203567505e-01 6.1594095081090927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 1.5986519865691662e-03</internalNodes>
          <leafValues>
            -1.1288764327764511e-01 2.9128539562225342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -2.4287858977913857e-03</internalNodes>
          <leafValues>
            4.2334681749343872e-01 -1.0858164727687836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 3.0394818633794785e-02</internalNodes>
          <leafValues>
            7.9265080392360687e-02 -5.1758319139480591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 3.0661866068840027e-02</internalNodes>
          <leafValues>
            5.9514272958040237e-02 -4.8449194431304932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 9.4141426961869001e-04</internalNodes>
          <leafValues>
            5.0758417695760727e-02 -5.3399801254272461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 -2.9261647723615170e-03</internalNodes>
          <leafValues>
            -4.9738511443138123e-01 5.6396886706352234e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 5.8189742267131805e-03</internalNodes>
          <leafValues>
            -1.0212098807096481e-01 3.2255539298057556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -1.7803463339805603e-01</internalNodes>
          <leafValues>
            -3.4502550959587097e-01 8.8299669325351715e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -2.1586366929113865e-03</internalNodes>
          <leafValues>
            3.3778396248817444e-01 -8.5395984351634979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 1.5289279399439692e-03</internalNodes>
          <leafValues>
            6.6190384328365326e-02 -5.1462447643280029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 1.1643405305221677e-03</internalNodes>
          <leafValues>
            -1.3206559419631958e-01 2.2015964984893799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 1.6653068363666534e-02</internalNodes>
          <leafValues>
            -8.4570661187171936e-02 3.4706693887710571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 4.7337831929326057e-03</internalNodes>
          <leafValues>
            6.1778709292411804e-02 -4.4408345222473145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -3.3608667552471161e-02</internalNodes>
          <leafValues>
            -6.4650833606719971e-01 3.7999164313077927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 3.7784830201417208e-03</internalNodes>
          <leafValues>
            -2.5847190618515015e-01 1.0066487640142441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -2.0460730418562889e-02</internalNodes>
          <leafValues>
            4.3236595392227173e-01 -6.3058860599994659e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -1.0652242600917816e-01</internalNodes>
          <leafValues>
            -6.0511058568954468e-01 4.3556973338127136e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 6.5451008267700672e-03</internalNodes>
          <leafValues>
            -1.0692176967859268e-01 2.5500968098640442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -1.8525587022304535e-01</internalNodes>
          <leafValues>
            2.1203419566154480e-01 -1.6267715394496918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 8.1168850883841515e-03</internalNodes>
          <leafValues>
            -2.0519581437110901e-01 2.1704952418804169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -1.1833570897579193e-02</internalNodes>
          <leafValues>
            3.1440570950508118e-01 -9.4178482890129089e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -1.7759863287210464e-02</internalNodes>
          <leafValues>
            4.8472905158996582e-01 -5.8941088616847992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 3.4267832525074482e-03</internalNodes>
          <leafValues>
            -8.3678118884563446e-02 3.1452563405036926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -3.5453895106911659e-03</internalNodes>
          <leafValues>
            1.7418763041496277e-01 -1.6483053565025330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -1.9494306296110153e-02</internalNodes>
          <leafValues>
            -5.0335758924484253e-01 5.2553452551364899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 4.3237634003162384e-02</internalNodes>
          <leafValues>
            5.5785730481147766e-02 -4.5731154084205627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 1.0830515995621681e-02</internalNodes>
          <leafValues>
            4.9280561506748199e-02 -4.9829956889152527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -2.7097817510366440e-03</internalNodes>
          <leafValues>
            2.0864267647266388e-01 -1.2513835728168488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 3.5846039652824402e-02</internalNodes>
          <leafValues>
            -5.1243718713521957e-02 4.7491097450256348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -1.1996108107268810e-02</internalNodes>
          <leafValues>
            2.2126109898090363e-01 -1.2947466969490051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -3.3158466685563326e-03</internalNodes>
          <leafValues>
            5.2574443817138672e-01 -4.1217613965272903e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 2.5336889084428549e-03</internalNodes>
          <leafValues>
            5.3609661757946014e-02 -6.0117149353027344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 1.9632112234830856e-02</internalNodes>
          <leafValues>
            -5.9825088828802109e-02 4.3442735075950623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 -2.4214610457420349e-02</internalNodes>
          <leafValues>
            1.8689174950122833e-01 -2.1881288290023804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 -4.1397791355848312e-03</internalNodes>
          <leafValues>
            3.5087022185325623e-01 -1.0697820037603378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -6.1390055343508720e-03</internalNodes>
          <leafValues>
            2.2090110182762146e-01 -1.4526677131652832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 6.0680424794554710e-03</internalNodes>
          <leafValues>
            6.3454486429691315e-02 -3.7502345442771912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -5.1495227962732315e-03</internalNodes>
          <leafValues>
            3.3167579770088196e-01 -7.4871830642223358e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -3.0736171174794436e-03</internalNodes>
          <leafValues>
            3.7079402804374695e-01 -6.5580472350120544e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -3.2161688432097435e-03</internalNodes>
          <leafValues>
            3.0351269245147705e-01 -8.0109871923923492e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -5.0707985647022724e-03</internalNodes>
          <leafValues>
            2.8731220960617065e-01 -8.4593355655670166e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 1.6077789478003979e-03</internalNodes>
          <leafValues>
            8.9581817388534546e-02 -2.8296124935150146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 -2.7367189526557922e-02</internalNodes>
          <leafValues>
            4.1932260990142822e-01 -7.1438305079936981e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -1.0625189170241356e-03</internalNodes>
          <leafValues>
            1.2897540628910065e-01 -2.3291845619678497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -1.5370094915851951e-03</internalNodes>
          <leafValues>
            -4.9909687042236328e-01 6.1435274779796600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 5.6715491227805614e-03</internalNodes>
          <leafValues>
            -5.9397738426923752e-02 4.1948220133781433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -8.7594753131270409e-03</internalNodes>
          <leafValues>
            2.5475969910621643e-01 -9.2950798571109772e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 -2.2657413035631180e-02</internalNodes>
          <leafValues>
            3.0158096551895142e-01 -9.1099068522453308e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 3.4581199288368225e-02</internalNodes>
          <leafValues>
            -1.2221052497625351e-01 2.3474489152431488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 1.5587525069713593e-01</internalNodes>
          <leafValues>
            -1.4331690967082977e-01 2.6575630903244019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 4.3552308343350887e-03</internalNodes>
          <leafValues>
            6.6413909196853638e-02 -4.0136080980300903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 -3.4366033505648375e-03</internalNodes>
          <leafValues>
            3.0121833086013794e-01 -8.8972099125385284e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -4.7065904363989830e-03</internalNodes>
          <leafValues>
            3.0368122458457947e-01 -1.1385262757539749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -7.8389808535575867e-02</internalNodes>
          <leafValues>
            2.7075612545013428e-01 -1.0399477183818817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -2.8894189745187759e-02</internalNodes>
          <leafValues>
            -6.2221664190292358e-01 3.8492582738399506e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 -1.6985099762678146e-02</internalNodes>
          <leafValues>
            4.2555111646652222e-01 -6.3291281461715698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 6.3364789821207523e-03</internalNodes>
          <leafValues>
            -3.9331946521997452e-02 5.5739557743072510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 4.6183145046234131e-01</internalNodes>
          <leafValues>
            -3.7499874830245972e-02 5.4658240079879761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 -5.9946221299469471e-03</internalNodes>
          <leafValues>
            2.3170787096023560e-01 -9.3988321721553802e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 5.7829255238175392e-03</internalNodes>
          <leafValues>
            -8.5003226995468140e-02 2.6756212115287781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 3.1332592479884624e-03</internalNodes>
          <leafValues>
            -9.2377059161663055e-02 2.3315012454986572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -4.5968376100063324e-02</internalNodes>
          <leafValues>
            -5.4743331670761108e-01 5.3393114358186722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 3.0139898881316185e-03</internalNodes>
          <leafValues>
            5.0535310059785843e-02 -5.2311950922012329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 6.3482737168669701e-03</internalNodes>
          <leafValues>
            -9.0985558927059174e-02 3.3059769868850708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -3.4602836240082979e-03</internalNodes>
          <leafValues>
            3.3823820948600769e-01 -1.1092723160982132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 1.7354055307805538e-03</internalNodes>
          <leafValues>
            8.7607301771640778e-02 -3.6567670106887817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -1.4456058852374554e-03</internalNodes>
          <leafValues>
            -4.1295501589775085e-01 7.1490734815597534e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 4.8423044383525848e-02</internalNodes>
          <leafValues>
            5.2545111626386642e-02 -5.2280789613723755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 3.4328810870647430e-03</internalNodes>
          <leafValues>
            -8.9574970304965973e-02 3.1498426198959351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 7.3183155618607998e-03</internalNodes>
          <leafValues>
            -8.9422464370727539e-02 2.7520659565925598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -6.6953869536519051e-03</internalNodes>
          <leafValues>
            2.5312969088554382e-01 -1.0025028884410858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -7.5842258520424366e-03</internalNodes>
          <leafValues>
            2.0804776251316071e-01 -1.3073736429214478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 -4.6942261978983879e-03</internalNodes>
          <leafValues>
            2.6447415351867676e-01 -9.9908970296382904e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>124</maxWeakCount>
      <stageThreshold>-9.7152066230773926e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 298 3.9657711982727051e-02</internalNodes>
          <leafValues>
            2.3912553489208221e-01 7.2390574216842651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -3.3720019273459911e-03</internalNodes>
          <leafValues>
            2.7382871508598328e-01 -3.0533722043037415e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -2.0151309669017792e-02</internalNodes>
          <leafValues>
            3.0060914158821106e-01 -1.9852499663829803e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 4.3687964789569378e-03</internalNodes>
          <leafValues>
            9.3975126743316650e-02 -5.2887648344039917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 -9.5685422420501709e-03</internalNodes>
          <leafValues>
            4.2061516642570496e-01 -1.2531970441341400e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 3.6713555455207825e-03</internalNodes>
          <leafValues>
            6.7348331212997437e-02 -5.0558578968048096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 6.0523515567183495e-03</internalNodes>
          <leafValues>
            -1.4608690142631531e-01 3.6732944846153259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 5.8106165379285812e-02</internalNodes>
          <leafValues>
            -1.0317580401897430e-01 4.3471071124076843e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -2.3546315729618073e-02</internalNodes>
          <leafValues>
            3.8115432858467102e-01 -1.9173473119735718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -1.4420580118894577e-02</internalNodes>
          <leafValues>
            3.7945219874382019e-01 -1.0707172751426697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 -1.6720072599127889e-03</internalNodes>
          <leafValues>
            -5.6685173511505127e-01 5.7684883475303650e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 1.5993621200323105e-02</internalNodes>
          <leafValues>
            -9.9161349236965179e-02 4.0253642201423645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 1.7401230288669467e-03</internalNodes>
          <leafValues>
            8.0354191362857819e-02 -5.2148038148880005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -1.4981402456760406e-01</internalNodes>
          <leafValues>
            6.2953227758407593e-01 -6.2415111809968948e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 7.0004932582378387e-02</internalNodes>
          <leafValues>
            -1.0346925258636475e-01 3.4709653258323669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 -1.4322046190500259e-02</internalNodes>
          <leafValues>
            1.6081482172012329e-01 -2.4651136994361877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -1.3243004679679871e-02</internalNodes>
          <leafValues>
            4.1005578637123108e-01 -1.0362094640731812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 4.9529429525136948e-03</internalNodes>
          <leafValues>
            -1.2762686610221863e-01 2.6100587844848633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 4.3025305494666100e-03</internalNodes>
          <leafValues>
            -2.8292554616928101e-01 1.2340380251407623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -3.8407191634178162e-02</internalNodes>
          <leafValues>
            -5.1264744997024536e-01 5.9344556182622910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -3.3453758805990219e-03</internalNodes>
          <leafValues>
            3.1830593943595886e-01 -9.7372040152549744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -6.4416542649269104e-02</internalNodes>
          <leafValues>
            -6.4682781696319580e-01 5.6366331875324249e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -1.5706092119216919e-02</internalNodes>
          <leafValues>
            4.2773276567459106e-01 -9.4755038619041443e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -2.2881468757987022e-03</internalNodes>
          <leafValues>
            -5.3731691837310791e-01 5.7517912238836288e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 6.3685707747936249e-02</internalNodes>
          <leafValues>
            -7.8341484069824219e-02 4.2031338810920715e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -4.6734195202589035e-03</internalNodes>
          <leafValues>
            3.2560595870018005e-01 -8.7502293288707733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 -2.0079775713384151e-03</internalNodes>
          <leafValues>
            -4.0519633889198303e-01 7.1150392293930054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -4.1175214573740959e-03</internalNodes>
          <leafValues>
            1.6412249207496643e-01 -2.2511285543441772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 6.9114062935113907e-03</internalNodes>
          <leafValues>
            -8.9194178581237793e-02 3.0464351177215576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 -4.2280219495296478e-03</internalNodes>
          <leafValues>
            2.6833209395408630e-01 -9.5089279115200043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 2.3920062929391861e-02</internalNodes>
          <leafValues>
            -1.7327503859996796e-01 1.5509925782680511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -1.8524619936943054e-01</internalNodes>
          <leafValues>
            -5.8782601356506348e-01 4.8265706747770309e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -2.4383738636970520e-03</internalNodes>
          <leafValues>
            -4.8560616374015808e-01 5.4000101983547211e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 2.2121602669358253e-03</internalNodes>
          <leafValues>
            6.0133714228868484e-02 -4.2444774508476257e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -1.4206841588020325e-01</internalNodes>
          <leafValues>
            -6.6225934028625488e-01 3.8960102945566177e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -3.1653102487325668e-03</internalNodes>
          <leafValues>
            1.9667673110961914e-01 -1.2779811024665833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 1.2664109468460083e-02</internalNodes>
          <leafValues>
            -8.2790635526180267e-02 2.7775785326957703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -2.2062789648771286e-03</internalNodes>
          <leafValues>
            2.1839213371276855e-01 -1.5832120180130005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 1.2471610680222511e-02</internalNodes>
          <leafValues>
            -6.3968807458877563e-02 4.9631440639495850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -1.2045763432979584e-03</internalNodes>
          <leafValues>
            1.9880674779415131e-01 -1.6071580350399017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -5.3257904946804047e-03</internalNodes>
          <leafValues>
            2.9932591319084167e-01 -1.0436297208070755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 6.2746822834014893e-02</internalNodes>
          <leafValues>
            -5.9864934533834457e-02 4.0681281685829163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 -1.2392117641866207e-02</internalNodes>
          <leafValues>
            2.6192894577980042e-01 -1.2411855161190033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 1.5951811801642179e-03</internalNodes>
          <leafValues>
            5.0193022936582565e-02 -4.8695945739746094e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 4.5814979821443558e-03</internalNodes>
          <leafValues>
            -9.0774469077587128e-02 3.3079510927200317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -7.0832963101565838e-03</internalNodes>
          <leafValues>
            3.8130939006805420e-01 -6.0808971524238586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -3.9916541427373886e-03</internalNodes>
          <leafValues>
            3.7278923392295837e-01 -7.7416621148586273e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 9.6151474863290787e-03</internalNodes>
          <leafValues>
            -6.3479125499725342e-02 3.5596892237663269e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 5.3329062648117542e-03</internalNodes>
          <leafValues>
            7.6881222426891327e-02 -3.4856522083282471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 -2.5493339635431767e-03</internalNodes>
          <leafValues>
            -5.4313749074935913e-01 4.4347647577524185e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 1.7424561083316803e-03</internalNodes>
          <leafValues>
            -1.1177744716405869e-01 2.2378064692020416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -2.9342637863010168e-03</internalNodes>
          <leafValues>
            3.2078665494918823e-01 -8.1189334392547607e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 3.7854751572012901e-03</internalNodes>
          <leafValues>
            6.5805472433567047e-02 -3.8183382153511047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -3.7429265677928925e-02</internalNodes>
          <leafValues>
            4.1238892078399658e-01 -6.2068812549114227e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 -1.4789474662393332e-03</internalNodes>
          <leafValues>
            -4.4548290967941284e-01 5.4537706077098846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -5.3037428297102451e-03</internalNodes>
          <leafValues>
            2.4846941232681274e-01 -8.8951818645000458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 1.6820386052131653e-02</internalNodes>
          <leafValues>
            -1.1550267785787582e-01 2.0601609349250793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -3.8293669931590557e-03</internalNodes>
          <leafValues>
            2.0159037411212921e-01 -1.1250831186771393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -3.9494223892688751e-03</internalNodes>
          <leafValues>
            1.1220765858888626e-01 -2.2853580117225647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -1.2411415576934814e-02</internalNodes>
          <leafValues>
            3.8542541861534119e-01 -5.9110239148139954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -1.4713832177221775e-02</internalNodes>
          <leafValues>
            2.9234129190444946e-01 -8.3991780877113342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -3.3528679050505161e-03</internalNodes>
          <leafValues>
            2.9258012771606445e-01 -6.7388117313385010e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -6.9609843194484711e-03</internalNodes>
          <leafValues>
            3.0935898423194885e-01 -8.4812052547931671e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -1.9967767875641584e-03</internalNodes>
          <leafValues>
            1.7111644148826599e-01 -1.3012951612472534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -4.0261551737785339e-02</internalNodes>
          <leafValues>
            -2.5547683238983154e-01 8.5207715630531311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -8.6685165762901306e-02</internalNodes>
          <leafValues>
            -4.9208945035934448e-01 3.9107050746679306e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 8.2853972911834717e-02</internalNodes>
          <leafValues>
            3.2543405890464783e-02 -5.7573115825653076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -2.1287295967340469e-02</internalNodes>
          <leafValues>
            1.3908490538597107e-01 -1.5505301952362061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -1.4649999141693115e-01</internalNodes>
          <leafValues>
            1.5856358408927917e-01 -1.4346331357955933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -3.6951217800378799e-02</internalNodes>
          <leafValues>
            -6.3027280569076538e-01 3.8430701941251755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 1.2399531900882721e-02</internalNodes>
          <leafValues>
            -9.0936563909053802e-02 2.8019157052040100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -2.9184527695178986e-02</internalNodes>
          <leafValues>
            3.3599978685379028e-01 -7.6897524297237396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 -1.0344286262989044e-01</internalNodes>
          <leafValues>
            -4.8914718627929688e-01 6.3002035021781921e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -1.8147272057831287e-03</internalNodes>
          <leafValues>
            1.1203384399414062e-01 -2.5429809093475342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -1.5019557904452085e-03</internalNodes>
          <leafValues>
            -3.8267332315444946e-01 5.9377007186412811e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 -6.9267153739929199e-03</internalNodes>
          <leafValues>
            2.2485731542110443e-01 -1.1832466721534729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 8.8831186294555664e-03</internalNodes>
          <leafValues>
            -3.9413057267665863e-02 5.3728675842285156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 7.2228554636240005e-03</internalNodes>
          <leafValues>
            -7.2237871587276459e-02 3.5635173320770264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -2.0031759049743414e-03</internalNodes>
          <leafValues>
            -6.1772644519805908e-01 4.0900982916355133e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 -6.9531518965959549e-03</internalNodes>
          <leafValues>
            -5.3756099939346313e-01 4.0527969598770142e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 8.4087075665593147e-03</internalNodes>
          <leafValues>
            -5.1246527582406998e-02 4.7445946931838989e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 1.8116114661097527e-03</internalNodes>
          <leafValues>
            5.4849676787853241e-02 -4.0972787141799927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 1.5736315399408340e-02</internalNodes>
          <leafValues>
            -6.9876097142696381e-02 3.0777147412300110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -3.0964765697717667e-02</internalNodes>
          <leafValues>
            -4.9228727817535400e-01 5.1655650138854980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 1.1611591093242168e-02</internalNodes>
          <leafValues>
            4.5910023152828217e-02 -4.6239614486694336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -2.8513967990875244e-03</internalNodes>
          <leafValues>
            -5.2911669015884399e-01 3.7005376070737839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -1.5073306858539581e-02</internalNodes>
          <leafValues>
            -3.6311921477317810e-01 5.8538235723972321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 4.9349861219525337e-03</internalNodes>
          <leafValues>
            4.2560230940580368e-02 -4.7490411996841431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 -7.9922769218683243e-03</internalNodes>
          <leafValues>
            3.3685734868049622e-01 -6.4439676702022552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -1.5978610608726740e-03</internalNodes>
          <leafValues>
            2.5246006250381470e-01 -8.0484822392463684e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 1.7962247133255005e-02</internalNodes>
          <leafValues>
            -5.5759262293577194e-02 3.3792427182197571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 4.6964203938841820e-03</internalNodes>
          <leafValues>
            -1.0629419982433319e-01 2.0012265443801880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 8.5397206246852875e-02</internalNodes>
          <leafValues>
            2.9258869588375092e-02 -8.5725563764572144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -1.7068475484848022e-02</internalNodes>
          <leafValues>
            1.4434294402599335e-01 -1.7687119543552399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 1.0989701747894287e-01</internalNodes>
          <leafValues>
            -1.2504012882709503e-01 2.0193807780742645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 3.8912262767553329e-02</internalNodes>
          <leafValues>
            -6.8935059010982513e-02 3.6515483260154724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -6.2549412250518799e-03</internalNodes>
          <leafValues>
            2.5433000922203064e-01 -7.5768433511257172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 1.9503678195178509e-03</internalNodes>
          <leafValues>
            -9.1555163264274597e-02 2.0969605445861816e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 -8.6977593600749969e-03</internalNodes>
          <leafValues>
            3.0320054292678833e-01 -6.1661604791879654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -2.7361193206161261e-03</internalNodes>
          <leafValues>
            2.9279881715774536e-01 -6.3231118023395538e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 -2.2070044651627541e-03</internalNodes>
          <leafValues>
            -7.0442879199981689e-01 2.8566019609570503e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 5.0877397879958153e-03</internalNodes>
          <leafValues>
            -7.9317092895507812e-02 2.3614069819450378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 4.7828480601310730e-02</internalNodes>
          <leafValues>
            5.3376749157905579e-02 -3.6619153618812561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 1.4493888011202216e-03</internalNodes>
          <leafValues>
            -1.0989123582839966e-01 1.7949652671813965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -1.8153906567022204e-03</internalNodes>
          <leafValues>
            -6.2235939502716064e-01 3.2890599220991135e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -1.8055564723908901e-03</internalNodes>
          <leafValues>
            -5.7215315103530884e-01 3.4204307943582535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 2.8884857892990112e-03</internalNodes>
          <leafValues>
            -1.0586126148700714e-01 2.2859036922454834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 8.7070986628532410e-03</internalNodes>
          <leafValues>
            -5.8560732752084732e-02 3.7697660923004150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 -2.2039804607629776e-03</internalNodes>
          <leafValues>
            2.6564744114875793e-01 -8.1276997923851013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 -4.2803101241588593e-03</internalNodes>
          <leafValues>
            4.4236782193183899e-01 -4.5606449246406555e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -4.6268096193671227e-03</internalNodes>
          <leafValues>
            2.4146822094917297e-01 -9.7034476697444916e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 -6.3538989052176476e-03</internalNodes>
          <leafValues>
            1.4969450235366821e-01 -1.2613832950592041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 8.0111511051654816e-02</internalNodes>
          <leafValues>
            3.0909378081560135e-02 -6.7086595296859741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 -1.8985823262482882e-03</internalNodes>
          <leafValues>
            2.6649636030197144e-01 -8.1522531807422638e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 -3.2911706715822220e-02</internalNodes>
          <leafValues>
            -5.0944405794143677e-01 3.9352849125862122e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 8.2862959243357182e-04</internalNodes>
          <leafValues>
            -1.4668606221675873e-01 1.2250164151191711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 -1.5587103366851807e-01</internalNodes>
          <leafValues>
            5.8610713481903076e-01 -4.2231947183609009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 -6.4165711402893066e-02</internalNodes>
          <leafValues>
            -6.3896781206130981e-01 3.3417820930480957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 -1.7813234589993954e-03</internalNodes>
          <leafValues>
            -3.7925148010253906e-01 4.6484917402267456e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 -1.5474906191229820e-02</internalNodes>
          <leafValues>
            2.4228437244892120e-01 -8.0229282379150391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 -5.1738824695348740e-02</internalNodes>
          <leafValues>
            1.2445018440485001e-01 -1.5916381776332855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -1.5202376525849104e-03</internalNodes>
          <leafValues>
            3.1955084204673767e-01 -6.5294176340103149e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 2.7024825103580952e-03</internalNodes>
          <leafValues>
            3.6274056881666183e-02 -5.1335519552230835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 1.0443797335028648e-02</internalNodes>
          <leafValues>
            -6.0624424368143082e-02 3.0405521392822266e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>144</maxWeakCount>
      <stageThreshold>-9.4084209203720093e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 416 -2.0673681865446270e-04</internalNodes>
          <leafValues>
            6.8223226070404053e-01 2.3322866857051849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 -4.9299143254756927e-02</internalNodes>
          <leafValues>
            4.9659147858619690e-01 -8.7020233273506165e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -1.9861257076263428e-01</internalNodes>
          <leafValues>
            4.0267160534858704e-01 -1.8023993074893951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 -1.1334182694554329e-02</internalNodes>
          <leafValues>
            3.7640786170959473e-01 -1.5430386364459991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 1.2415696401149035e-03</internalNodes>
          <leafValues>
            -2.5250172615051270e-01 1.7396157979965210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 4.2408006265759468e-03</internalNodes>
          <leafValues>
            -1.3761071860790253e-01 2.7551728487014771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 2.1459056437015533e-01</internalNodes>
          <leafValues>
            -9.9960304796695709e-02 3.7537035346031189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 -1.7752113938331604e-01</internalNodes>
          <leafValues>
            3.2980266213417053e-01 -1.2668398022651672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 4.5316498726606369e-03</internalNodes>
          <leafValues>
            -1.2998516857624054e-01 2.8541311621665955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 3.5832446068525314e-02</internalNodes>
          <leafValues>
            -6.7905575037002563e-02 4.1291493177413940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -1.1948003433644772e-02</internalNodes>
          <leafValues>
            2.4760441482067108e-01 -1.2192335724830627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 3.4258223604410887e-03</internalNodes>
          <leafValues>
            7.7360101044178009e-02 -3.9379701018333435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -1.7651217058300972e-03</internalNodes>
          <leafValues>
            2.3868383467197418e-01 -1.2695521116256714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 -4.8029115423560143e-03</internalNodes>
          <leafValues>
            -4.7033700346946716e-01 6.1749506741762161e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -1.5242007374763489e-01</internalNodes>
          <leafValues>
            -6.1044466495513916e-01 3.7869181483983994e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -8.3829030394554138e-02</internalNodes>
          <leafValues>
            -5.1272982358932495e-01 5.3546771407127380e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 6.5338071435689926e-03</internalNodes>
          <leafValues>
            -2.3515234887599945e-01 1.1231186985969543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 -4.8389285802841187e-03</internalNodes>
          <leafValues>
            3.4214043617248535e-01 -8.6114555597305298e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -6.8061696365475655e-03</internalNodes>
          <leafValues>
            3.1444877386093140e-01 -1.1312437057495117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 1.5093281865119934e-02</internalNodes>
          <leafValues>
            -7.3608331382274628e-02 3.1865605711936951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 -2.5437828153371811e-03</internalNodes>
          <leafValues>
            -2.8217130899429321e-01 8.8904947042465210e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 8.0801576375961304e-02</internalNodes>
          <leafValues>
            6.5616466104984283e-02 -4.8374384641647339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 -4.6155536547303200e-03</internalNodes>
          <leafValues>
            1.0400136560201645e-01 -2.3616549372673035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 7.2016045451164246e-03</internalNodes>
          <leafValues>
            -1.2803621590137482e-01 2.0346693694591522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 4.4338577426970005e-03</internalNodes>
          <leafValues>
            -8.7820149958133698e-02 3.2927152514457703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 8.7654596427455544e-04</internalNodes>
          <leafValues>
            9.1974526643753052e-02 -2.9566526412963867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 -5.2303476259112358e-03</internalNodes>
          <leafValues>
            2.7596989274024963e-01 -9.8236829042434692e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 2.7258829213678837e-03</internalNodes>
          <leafValues>
            -2.0609658956527710e-01 1.4739452302455902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 -9.9130272865295410e-03</internalNodes>
          <leafValues>
            2.4382957816123962e-01 -1.1015193909406662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 3.6565653979778290e-02</internalNodes>
          <leafValues>
            6.0607854276895523e-02 -4.3432283401489258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 1.2321119196712971e-02</internalNodes>
          <leafValues>
            -7.4526064097881317e-02 3.4880185127258301e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 6.3715139403939247e-03</internalNodes>
          <leafValues>
            -7.0751339197158813e-02 3.7322524189949036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 -1.1759179644286633e-02</internalNodes>
          <leafValues>
            2.9800850152969360e-01 -8.2640685141086578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -5.4593174718320370e-03</internalNodes>
          <leafValues>
            3.0838310718536377e-01 -8.4460690617561340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 2.4980769958347082e-03</internalNodes>
          <leafValues>
            -1.1466195434331894e-01 2.8127846121788025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 2.6812173426151276e-02</internalNodes>
          <leafValues>
            -8.0883964896202087e-02 3.2114049792289734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 2.0340087357908487e-03</internalNodes>
          <leafValues>
            7.4629470705986023e-02 -3.3219331502914429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 3.9647229015827179e-02</internalNodes>
          <leafValues>
            3.1325414776802063e-02 -7.1530520915985107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 1.3966674916446209e-02</internalNodes>
          <leafValues>
            -8.0183491110801697e-02 3.0407416820526123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -1.1388605460524559e-02</internalNodes>
          <leafValues>
            1.3347236812114716e-01 -1.7635408043861389e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 -7.0853009819984436e-02</internalNodes>
          <leafValues>
            -5.6991869211196899e-01 5.3694274276494980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 4.7981292009353638e-03</internalNodes>
          <leafValues>
            -7.7678501605987549e-02 2.9812353849411011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 1.7217423301190138e-03</internalNodes>
          <leafValues>
            6.2521159648895264e-02 -3.5471546649932861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -1.8987371586263180e-03</internalNodes>
          <leafValues>
            2.3935438692569733e-01 -9.0082548558712006e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 1.0690094204619527e-03</internalNodes>
          <leafValues>
            -1.0917750000953674e-01 2.3046435415744781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 2.6182064320892096e-03</internalNodes>
          <leafValues>
            5.8423914015293121e-02 -4.4344350695610046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 -6.2689669430255890e-03</internalNodes>
          <leafValues>
            -3.6632129549980164e-01 5.2384089678525925e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 5.6889452040195465e-02</internalNodes>
          <leafValues>
            5.6040558964014053e-02 -3.9771702885627747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 1.3810979202389717e-02</internalNodes>
          <leafValues>
            4.9150906503200531e-02 -4.2649728059768677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 1.5261461958289146e-03</internalNodes>
          <leafValues>
            -9.4518929719924927e-02 2.1603451669216156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 -2.7989353984594345e-03</internalNodes>
          <leafValues>
            -4.0116295218467712e-01 5.5053934454917908e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 -1.2160094454884529e-02</internalNodes>
          <leafValues>
            3.0962041020393372e-01 -6.7916184663772583e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 -3.8536943495273590e-02</internalNodes>
          <leafValues>
            -4.2139369249343872e-01 5.7001024484634399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 -1.5737168490886688e-02</internalNodes>
          <leafValues>
            2.2685872018337250e-01 -8.3968259394168854e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 3.7839873693883419e-03</internalNodes>
          <leafValues>
            -9.2178083956241608e-02 2.3355509340763092e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 3.0408245511353016e-03</internalNodes>
          <leafValues>
            4.3403819203376770e-02 -4.5710149407386780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -1.0954745113849640e-02</internalNodes>
          <leafValues>
            3.4321749210357666e-01 -7.1474805474281311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 -3.7932875566184521e-03</internalNodes>
          <leafValues>
            2.6780530810356140e-01 -8.2224674522876740e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 2.8171681333333254e-03</internalNodes>
          <leafValues>
            -1.4139616489410400e-01 2.4719060957431793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 8.9085544459521770e-04</internalNodes>
          <leafValues>
            6.6526331007480621e-02 -3.5152325034141541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 2.0151471719145775e-02</internalNodes>
          <leafValues>
            -7.9052954912185669e-02 3.2751470804214478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 3.0175379943102598e-03</internalNodes>
          <leafValues>
            5.5223572999238968e-02 -4.4687923789024353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -1.5201041474938393e-02</internalNodes>
          <leafValues>
            2.7218928933143616e-01 -8.4939286112785339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 3.7745729088783264e-02</internalNodes>
          <leafValues>
            4.3024890124797821e-02 -5.0775051116943359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 8.5296370089054108e-03</internalNodes>
          <leafValues>
            -1.0781118273735046e-01 2.1697379648685455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 -3.8250233046710491e-03</internalNodes>
          <leafValues>
            2.9092168807983398e-01 -7.2599999606609344e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -8.8320881128311157e-02</internalNodes>
          <leafValues>
            -5.8926641941070557e-01 3.8093909621238708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 -3.5359195899218321e-03</internalNodes>
          <leafValues>
            -4.1398596763610840e-01 4.5302249491214752e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -1.2981886044144630e-02</internalNodes>
          <leafValues>
            2.5257071852684021e-01 -7.7188193798065186e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -1.2997142970561981e-02</internalNodes>
          <leafValues>
            3.6650422215461731e-01 -7.7821515500545502e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -4.2662089690566063e-03</internalNodes>
          <leafValues>
            -4.7985753417015076e-01 6.1536729335784912e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -2.0080571994185448e-03</internalNodes>
          <leafValues>
            3.8030186295509338e-01 -5.8692559599876404e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 3.2145483419299126e-03</internalNodes>
          <leafValues>
            8.7107598781585693e-02 -2.7793464064598083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 -2.0599614828824997e-02</internalNodes>
          <leafValues>
            -4.9378567934036255e-01 4.1629087179899216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 -4.6814535744488239e-03</internalNodes>
          <leafValues>
            1.9982270896434784e-01 -9.7075998783111572e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 1.8697998020797968e-03</internalNodes>
          <leafValues>
            -1.0235513746738434e-01 1.8953841924667358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 -2.3094008211046457e-03</internalNodes>
          <leafValues>
            -3.9394491910934448e-01 4.5757494866847992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 7.7644307166337967e-03</internalNodes>
          <leafValues>
            -8.2761697471141815e-02 2.3364607989788055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 3.5278992727398872e-03</internalNodes>
          <leafValues>
            -6.4138568937778473e-02 3.4569513797760010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 -1.8933214247226715e-02</internalNodes>
          <leafValues>
            2.3631916940212250e-01 -8.3093374967575073e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -8.8424608111381531e-03</internalNodes>
          <leafValues>
            -3.9799487590789795e-01 6.4756356179714203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 2.6796253398060799e-02</internalNodes>
          <leafValues>
            3.5443015396595001e-02 -4.6493583917617798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -2.9944684356451035e-03</internalNodes>
          <leafValues>
            1.5215577185153961e-01 -1.3632841408252716e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -3.8436871021986008e-02</internalNodes>
          <leafValues>
            -6.2594509124755859e-01 3.3563133329153061e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 3.8322582840919495e-02</internalNodes>
          <leafValues>
            2.0041968673467636e-02 -9.1571915149688721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 2.2587594576179981e-03</internalNodes>
          <leafValues>
            3.3917974680662155e-02 -4.7571274638175964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -2.1254627034068108e-02</internalNodes>
          <leafValues>
            9.3719601631164551e-02 -1.9659249484539032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 2.2743970155715942e-02</internalNodes>
          <leafValues>
            4.9874294549226761e-02 -3.7501525878906250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -7.6490370556712151e-03</internalNodes>
          <leafValues>
            2.4523130059242249e-01 -7.4366293847560883e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 3.7112249992787838e-03</internalNodes>
          <leafValues>
            -8.0681987106800079e-02 2.3814538121223450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 -2.9263910837471485e-03</internalNodes>
          <leafValues>
            1.9959512352943420e-01 -1.1567761749029160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 -3.0657830648124218e-03</internalNodes>
          <leafValues>
            -5.0622576475143433e-01 3.4720148891210556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 -2.5817994028329849e-03</internalNodes>
          <leafValues>
            1.7199514806270599e-01 -9.8768062889575958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 1.5326408669352531e-02</internalNodes>
          <leafValues>
            4.3343223631381989e-02 -4.9455794692039490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 -2.5149548891931772e-03</internalNodes>
          <leafValues>
            -4.6512013673782349e-01 3.2579544931650162e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 -2.2261678241193295e-03</internalNodes>
          <leafValues>
            1.7732533812522888e-01 -9.3439087271690369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 1.1344114691019058e-01</internalNodes>
          <leafValues>
            -1.4940010011196136e-01 1.1790296435356140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 1.4532342553138733e-01</internalNodes>
          <leafValues>
            -8.8312588632106781e-02 2.3878462612628937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 -1.0148987639695406e-03</internalNodes>
          <leafValues>
            2.5636455416679382e-01 -7.1234397590160370e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 -8.5601507453247905e-04</internalNodes>
          <leafValues>
            2.2255682945251465e-01 -8.3448395133018494e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 -1.1449784040451050e-02</internalNodes>
          <leafValues>
            1.8374550342559814e-01 -1.0016113519668579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 5.8508059009909630e-03</internalNodes>
          <leafValues>
            -8.3282537758350372e-02 2.5801688432693481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -5.7801278308033943e-03</internalNodes>
          <leafValues>
            3.3394989371299744e-01 -5.5392377078533173e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 -5.9881005436182022e-03</internalNodes>
          <leafValues>
            2.8013312816619873e-01 -6.5359070897102356e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 -9.2211831361055374e-03</internalNodes>
          <leafValues>
            -5.1355165243148804e-01 4.9040254205465317e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 2.1058198064565659e-02</internalNodes>
          <leafValues>
            -5.9513155370950699e-02 3.7385752797126770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -9.3357507139444351e-03</internalNodes>
          <leafValues>
            -5.9397506713867188e-01 4.5663606375455856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 -1.2116892263293266e-02</internalNodes>
          <leafValues>
            2.0789401233196259e-01 -9.3689166009426117e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 -2.2484320215880871e-03</internalNodes>
          <leafValues>
            3.3361235260963440e-01 -5.2472058683633804e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 -1.1106671299785376e-03</internalNodes>
          <leafValues>
            1.4123834669589996e-01 -1.3690944015979767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 -1.3884336687624454e-02</internalNodes>
          <leafValues>
            1.2634319067001343e-01 -2.0489910244941711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 2.3650992661714554e-03</internalNodes>
          <leafValues>
            -1.0656053572893143e-01 2.0381318032741547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 -3.2271273434162140e-02</internalNodes>
          <leafValues>
            1.8965423107147217e-01 -1.1302512884140015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 4.8632277175784111e-03</internalNodes>
          <leafValues>
            -8.5344672203063965e-02 2.1024554967880249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 5.2359215915203094e-03</internalNodes>
          <leafValues>
            2.8502155095338821e-02 -6.3503134250640869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 4.9707807600498199e-02</internalNodes>
          <leafValues>
            3.1844656914472580e-02 -5.9477031230926514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 2.5042556226253510e-03</internalNodes>
          <leafValues>
            2.6088124141097069e-02 -5.3691524267196655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 1.7342425417155027e-03</internalNodes>
          <leafValues>
            -1.0132054239511490e-01 1.7392195761203766e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 -1.7554357647895813e-02</internalNodes>
          <leafValues>
            3.0489873886108398e-01 -5.6218080222606659e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 -1.4210005756467581e-03</internalNodes>
          <leafValues>
            2.6953837275505066e-01 -6.3306108117103577e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 -1.6662226989865303e-03</internalNodes>
          <leafValues>
            -3.6717027425765991e-01 5.3769845515489578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 -2.9247136786580086e-02</internalNodes>
          <leafValues>
            3.3605888485908508e-01 -5.1370047032833099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 -4.5373309403657913e-03</internalNodes>
          <leafValues>
            2.4864907562732697e-01 -8.6935237050056458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 3.0127922073006630e-02</internalNodes>
          <leafValues>
            -5.0863683223724365e-02 3.9123836159706116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 3.9752959273755550e-03</internalNodes>
          <leafValues>
            -8.4448069334030151e-02 2.5690776109695435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -6.7224069498479366e-03</internalNodes>
          <leafValues>
            -3.7996172904968262e-01 4.5549105852842331e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 9.0574156492948532e-03</internalNodes>
          <leafValues>
            -7.6099619269371033e-02 2.6167055964469910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 1.9168853759765625e-03</internalNodes>
          <leafValues>
            -1.4331109821796417e-01 1.6972352564334869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 -3.1236021313816309e-03</internalNodes>
          <leafValues>
            3.2468581199645996e-01 -5.9986066073179245e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 6.2012695707380772e-04</internalNodes>
          <leafValues>
            -1.3829036056995392e-01 1.4036715030670166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 4.1376605629920959e-02</internalNodes>
          <leafValues>
            3.8304939866065979e-02 -4.6454352140426636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 1.8102647736668587e-03</internalNodes>
          <leafValues>
            -7.7840998768806458e-02 2.3153342306613922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 2.3629048373550177e-03</internalNodes>
          <leafValues>
            4.0206160396337509e-02 -4.5203453302383423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -1.3064137892797589e-03</internalNodes>
          <leafValues>
            2.8390318155288696e-01 -6.7506052553653717e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 2.3176345229148865e-01</internalNodes>
          <leafValues>
            -5.6239463388919830e-02 2.8544294834136963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 -3.9488356560468674e-02</internalNodes>
          <leafValues>
            2.3138089478015900e-01 -8.1729583442211151e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 1.2576091103255749e-02</internalNodes>
          <leafValues>
            5.6798316538333893e-02 -3.4817287325859070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -3.7220615893602371e-02</internalNodes>
          <leafValues>
            -6.8575745820999146e-01 2.3288981989026070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 2.8796181082725525e-02</internalNodes>
          <leafValues>
            1.8669525161385536e-02 -7.0069664716720581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -2.8844310436397791e-03</internalNodes>
          <leafValues>
            3.7424746155738831e-01 -4.4738758355379105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -2.0597297698259354e-02</internalNodes>
          <leafValues>
            -6.1234188079833984e-01 2.9525799676775932e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 2.2818004712462425e-02</internalNodes>
          <leafValues>
            -8.6161486804485321e-02 2.0344942808151245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 -1.5809857286512852e-03</internalNodes>
          <leafValues>
            -4.0399691462516785e-01 4.2282473295927048e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -2.0060515962541103e-03</internalNodes>
          <leafValues>
            1.7182357609272003e-01 -1.1188539862632751e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>172</maxWeakCount>
      <stageThreshold>-9.3388056755065918e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 546 -4.3373545631766319e-03</internalNodes>
          <leafValues>
            6.6455811262130737e-01 2.4550898373126984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -1.3395341113209724e-02</internalNodes>
          <leafValues>
            4.1744300723075867e-01 -5.4856516420841217e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 -1.1885215528309345e-02</internalNodes>
          <leafValues>
            4.0688678622245789e-01 -1.0067056119441986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 -1.6741078346967697e-02</internalNodes>
          <leafValues>
            3.9970049262046814e-01 -1.2834069132804871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 -1.6664862632751465e-02</internalNodes>
          <leafValues>
            -3.7920302152633667e-01 1.0307521373033524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 -1.0290727019309998e-02</internalNodes>
          <leafValues>
            2.3850858211517334e-01 -1.6459091007709503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 1.6730970144271851e-01</internalNodes>
          <leafValues>
            -9.2054799199104309e-02 3.8815551996231079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 -3.7017825990915298e-02</internalNodes>
          <leafValues>
            3.0173352360725403e-01 -1.7707502841949463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 6.8906405940651894e-03</internalNodes>
          <leafValues>
            -2.2938840091228485e-01 1.7783644795417786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 1.6828069463372231e-02</internalNodes>
          <leafValues>
            -7.9735659062862396e-02 4.2553544044494629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 -6.2882818747311831e-04</internalNodes>
          <leafValues>
            1.3570944964885712e-01 -2.3021751642227173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 1.5210219426080585e-03</internalNodes>
          <leafValues>
            8.9869044721126556e-02 -3.5181149840354919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 2.6928650215268135e-02</internalNodes>
          <leafValues>
            -1.0281821340322495e-01 2.8089043498039246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -1.0509306564927101e-02</internalNodes>
          <leafValues>
            3.3006072044372559e-01 -7.9608224332332611e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -1.2968690134584904e-03</internalNodes>
          <leafValues>
            2.2909894585609436e-01 -1.2081225216388702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 -9.6604317426681519e-02</internalNodes>
          <leafValues>
            1.5818610787391663e-01 -2.0573836565017700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 -4.6279104426503181e-03</internalNodes>
          <leafValues>
            4.3860635161399841e-01 -8.3425983786582947e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 -2.0503373816609383e-03</internalNodes>
          <leafValues>
            -3.6339139938354492e-01 7.3044776916503906e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 7.1766792098060250e-04</internalNodes>
          <leafValues>
            -1.3958881795406342e-01 1.6753567755222321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 -8.5915960371494293e-03</internalNodes>
          <leafValues>
            2.3396009206771851e-01 -1.0057836771011353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 -2.0841145887970924e-03</internalNodes>
          <leafValues>
            1.9476127624511719e-01 -1.1139533668756485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 6.1624972149729729e-03</internalNodes>
          <leafValues>
            -9.6656121313571930e-02 2.6790034770965576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 -1.6741558909416199e-02</internalNodes>
          <leafValues>
            2.5094413757324219e-01 -1.0475723445415497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 -1.0409742593765259e-02</internalNodes>
          <leafValues>
            2.4203573167324066e-01 -8.9100837707519531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -9.3008726835250854e-02</internalNodes>
          <leafValues>
            -5.5637526512145996e-01 4.6393595635890961e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 2.9505845159292221e-02</internalNodes>
          <leafValues>
            5.7343985885381699e-02 -3.3262103796005249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -3.9777912199497223e-02</internalNodes>
          <leafValues>
            -5.6054031848907471e-01 4.0825366973876953e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 2.0812917500734329e-03</internalNodes>
          <leafValues>
            4.3806903064250946e-02 -4.2146602272987366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 1.6466915607452393e-02</internalNodes>
          <leafValues>
            -6.2760032713413239e-02 3.1657877564430237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 6.3183726742863655e-03</internalNodes>
          <leafValues>
            -1.2453021854162216e-01 2.1680490672588348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -1.9577195867896080e-02</internalNodes>
          <leafValues>
            1.8543687462806702e-01 -1.0833450406789780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -1.0634107515215874e-02</internalNodes>
          <leafValues>
            2.0693898200988770e-01 -8.5881285369396210e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 2.0129917189478874e-02</internalNodes>
          <leafValues>
            4.0202759206295013e-02 -4.5961162447929382e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 -2.0499324426054955e-02</internalNodes>
          <leafValues>
            3.9970228075981140e-01 -6.4409732818603516e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 2.6492010802030563e-03</internalNodes>
          <leafValues>
            4.8970509320497513e-02 -4.0503591299057007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 -4.2430423200130463e-03</internalNodes>
          <leafValues>
            2.8637856245040894e-01 -7.1870774030685425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 -5.7504503056406975e-03</internalNodes>
          <leafValues>
            2.2025498747825623e-01 -9.0142421424388885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 8.7261982262134552e-03</internalNodes>
          <leafValues>
            6.7867428064346313e-02 -3.1449013948440552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 1.9119251519441605e-02</internalNodes>
          <leafValues>
            2.5477062910795212e-02 -7.5042468309402466e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 1.5170010738074780e-03</internalNodes>
          <leafValues>
            -6.8792939186096191e-02 3.2088553905487061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -3.5145245492458344e-03</internalNodes>
          <leafValues>
            1.9744241237640381e-01 -9.2905819416046143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 1.7598865088075399e-03</internalNodes>
          <leafValues>
            -8.5614703595638275e-02 2.6302421092987061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 -1.6257318202406168e-03</internalNodes>
          <leafValues>
            -4.7292262315750122e-01 4.4378574937582016e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 -6.6647706553339958e-03</internalNodes>
          <leafValues>
            1.8052646517753601e-01 -1.1163497716188431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -5.6321835145354271e-03</internalNodes>
          <leafValues>
            2.4813978374004364e-01 -7.8318662941455841e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -1.8113739788532257e-03</internalNodes>
          <leafValues>
            -3.0857840180397034e-01 6.1013631522655487e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 -1.1419518850743771e-03</internalNodes>
          <leafValues>
            1.9390650093555450e-01 -9.5720402896404266e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 -2.1244797110557556e-01</internalNodes>
          <leafValues>
            1.8661534786224365e-01 -1.5955224633216858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 4.3397545814514160e-03</internalNodes>
          <leafValues>
            -7.2531566023826599e-02 3.1973531842231750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 1.7596621066331863e-02</internalNodes>
          <leafValues>
            -5.8601748198270798e-02 3.2332664728164673e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 1.1204080283641815e-01</internalNodes>
          <leafValues>
            3.1474798917770386e-02 -7.2993373870849609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -1.9999996293336153e-03</internalNodes>
          <leafValues>
            2.3022745549678802e-01 -8.2708448171615601e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -1.8299166113138199e-03</internalNodes>
          <leafValues>
            -3.1098601222038269e-01 5.9253692626953125e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 -1.0128315538167953e-02</internalNodes>
          <leafValues>
            1.1512912809848785e-01 -1.6119816899299622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 -2.8177360072731972e-03</internalNodes>
          <leafValues>
            2.1813377737998962e-01 -9.3287661671638489e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 3.8649933412671089e-03</internalNodes>
          <leafValues>
            -1.1031541973352432e-01 1.6992306709289551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 -5.8550597168505192e-03</internalNodes>
          <leafValues>
            1.3074639439582825e-01 -1.2233201414346695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 -8.7956622242927551e-02</internalNodes>
          <leafValues>
            -5.0201070308685303e-01 4.0256083011627197e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 -8.8003516197204590e-02</internalNodes>
          <leafValues>
            -7.7248042821884155e-01 1.8480533733963966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 1.9569196738302708e-03</internalNodes>
          <leafValues>
            4.1499808430671692e-02 -3.7199622392654419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -8.5259959101676941e-02</internalNodes>
          <leafValues>
            -3.7020650506019592e-01 4.1007027029991150e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 -1.1416452005505562e-02</internalNodes>
          <leafValues>
            2.1908268332481384e-01 -7.7982380986213684e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 -1.1577568948268890e-02</internalNodes>
          <leafValues>
            3.0790367722511292e-01 -8.3710812032222748e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 -2.1020863205194473e-03</internalNodes>
          <leafValues>
            -4.2712378501892090e-01 3.9709437638521194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -7.6409231405705214e-04</internalNodes>
          <leafValues>
            2.0789292454719543e-01 -7.5789101421833038e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 1.5923624159768224e-03</internalNodes>
          <leafValues>
            -5.7316273450851440e-02 3.0372011661529541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 -3.2260250300168991e-02</internalNodes>
          <leafValues>
            2.7253651618957520e-01 -6.2882542610168457e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -9.5553155988454819e-03</internalNodes>
          <leafValues>
            3.4623655676841736e-01 -5.1902160048484802e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -9.4563588500022888e-03</internalNodes>
          <leafValues>
            1.1076839268207550e-01 -1.7518948018550873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 -2.0776456594467163e-01</internalNodes>
          <leafValues>
            3.5575836896896362e-01 -4.7059781849384308e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 4.5655265450477600e-02</internalNodes>
          <leafValues>
            -1.1606388539075851e-01 1.6149440407752991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 4.9766250886023045e-03</internalNodes>
          <leafValues>
            5.8633256703615189e-02 -3.0453839898109436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 1.6345837712287903e-01</internalNodes>
          <leafValues>
            3.9688222110271454e-02 -4.2710620164871216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 6.8215072154998779e-02</internalNodes>
          <leafValues>
            -1.3493990898132324e-01 1.5154320001602173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 -4.0899585932493210e-02</internalNodes>
          <leafValues>
            -5.4277217388153076e-01 4.1956584900617599e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 2.7357401326298714e-02</internalNodes>
          <leafValues>
            -5.3849063813686371e-02 3.5367095470428467e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 8.5931029170751572e-03</internalNodes>
          <leafValues>
            -1.1943029612302780e-01 1.5375797450542450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 3.5331482067704201e-03</internalNodes>
          <leafValues>
            -8.5421681404113770e-02 1.9803088903427124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 1.4053200185298920e-01</internalNodes>
          <leafValues>
            2.9357213526964188e-02 -6.9319039583206177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 4.0460154414176941e-03</internalNodes>
          <leafValues>
            -9.0717084705829620e-02 2.0414115488529205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -8.3667971193790436e-03</internalNodes>
          <leafValues>
            2.6731231808662415e-01 -6.2616601586341858e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 1.0095747187733650e-02</internalNodes>
          <leafValues>
            -8.6620137095451355e-02 2.0225769281387329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 -3.0038901604712009e-03</internalNodes>
          <leafValues>
            -3.8586175441741943e-01 4.9225736409425735e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 -1.2536991853266954e-03</internalNodes>
          <leafValues>
            -4.4187235832214355e-01 3.6344185471534729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 2.9109502211213112e-03</internalNodes>
          <leafValues>
            -9.7354307770729065e-02 1.7679886519908905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 1.3009237125515938e-02</internalNodes>
          <leafValues>
            -7.4186064302921295e-02 2.1983470022678375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 -1.6707886755466461e-01</internalNodes>
          <leafValues>
            2.1720108389854431e-01 -9.1371521353721619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 5.7371914386749268e-02</internalNodes>
          <leafValues>
            2.9330283403396606e-02 -6.1570471525192261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 1.9762940704822540e-02</internalNodes>
          <leafValues>
            -5.1527198404073715e-02 3.3708739280700684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 -3.3085130155086517e-02</internalNodes>
          <leafValues>
            1.1761454492807388e-01 -1.5563313663005829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -3.7258297204971313e-02</internalNodes>
          <leafValues>
            -4.7191879153251648e-01 3.8800194859504700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 5.1939594559371471e-03</internalNodes>
          <leafValues>
            -5.7820811867713928e-02 3.2295688986778259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 -6.3989758491516113e-03</internalNodes>
          <leafValues>
            -5.0486594438552856e-01 3.7516728043556213e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 6.6379010677337646e-02</internalNodes>
          <leafValues>
            -1.3754066824913025e-01 1.0719594359397888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 -1.1083468794822693e-02</internalNodes>
          <leafValues>
            3.2689705491065979e-01 -5.2160810679197311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -8.0353796482086182e-02</internalNodes>
          <leafValues>
            -3.1611448526382446e-01 5.3895961493253708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 -2.4413457140326500e-03</internalNodes>
          <leafValues>
            -4.8529329895973206e-01 3.3352024853229523e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 4.8033196479082108e-02</internalNodes>
          <leafValues>
            -3.8319990038871765e-02 5.1206064224243164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 8.8504236191511154e-04</internalNodes>
          <leafValues>
            5.5465672165155411e-02 -2.8345263004302979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 -2.6268740184605122e-03</internalNodes>
          <leafValues>
            2.1804928779602051e-01 -7.1578204631805420e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -1.5340711688622832e-03</internalNodes>
          <leafValues>
            -3.5400053858757019e-01 4.2523927986621857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 1.0771104134619236e-03</internalNodes>
          <leafValues>
            -7.9869568347930908e-02 2.6710909605026245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -7.2837539482861757e-04</internalNodes>
          <leafValues>
            2.0249244570732117e-01 -8.5442118346691132e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 3.2054226845502853e-02</internalNodes>
          <leafValues>
            -1.3276660442352295e-01 1.1733935773372650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -7.1244508028030396e-02</internalNodes>
          <leafValues>
            -6.7128825187683105e-01 2.1894956007599831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 -1.9503751536831260e-03</internalNodes>
          <leafValues>
            -4.8544302582740784e-01 3.4765299409627914e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 -3.2581225968897343e-03</internalNodes>
          <leafValues>
            1.6100072860717773e-01 -1.0827546566724777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 3.6959249526262283e-02</internalNodes>
          <leafValues>
            2.7694599702954292e-02 -6.8503338098526001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 1.6370438039302826e-02</internalNodes>
          <leafValues>
            -4.2202800512313843e-02 4.3330112099647522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 1.4537938404828310e-03</internalNodes>
          <leafValues>
            6.0107972472906113e-02 -2.9258370399475098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 1.3337071985006332e-02</internalNodes>
          <leafValues>
            -4.9254599958658218e-02 3.4191548824310303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -8.6121499538421631e-02</internalNodes>
          <leafValues>
            -4.4594269990921021e-01 4.5113932341337204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 -5.3901568055152893e-02</internalNodes>
          <leafValues>
            8.7654672563076019e-02 -1.8496239185333252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 1.8079124391078949e-02</internalNodes>
          <leafValues>
            -8.2656495273113251e-02 2.0206066966056824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 3.4880980383604765e-03</internalNodes>
          <leafValues>
            -6.4400173723697662e-02 2.8322851657867432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 -7.4822385795414448e-04</internalNodes>
          <leafValues>
            1.6091620922088623e-01 -1.0163531452417374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 -1.6580459196120501e-03</internalNodes>
          <leafValues>
            2.9661411046981812e-01 -5.0803579390048981e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 1.0622239205986261e-03</internalNodes>
          <leafValues>
            -6.5934941172599792e-02 2.3516523838043213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 2.7282738592475653e-03</internalNodes>
          <leafValues>
            4.3500795960426331e-02 -3.5835957527160645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 -1.9781550392508507e-02</internalNodes>
          <leafValues>
            -4.2533555626869202e-01 3.2268758863210678e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 4.5863911509513855e-02</internalNodes>
          <leafValues>
            3.3214397728443146e-02 -5.1815617084503174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 2.0934240892529488e-03</internalNodes>
          <leafValues>
            2.5675611570477486e-02 -4.9305585026741028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 7.3675252497196198e-03</internalNodes>
          <leafValues>
            -4.5499190688133240e-02 3.3370557427406311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 4.5664058998227119e-03</internalNodes>
          <leafValues>
            -7.4324578046798706e-02 1.7571930587291718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 1.4503846876323223e-02</internalNodes>
          <leafValues>
            2.9429959133267403e-02 -5.4157894849777222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 -1.2451918423175812e-01</internalNodes>
          <leafValues>
            2.3878771066665649e-01 -5.9084769338369370e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 4.4451896101236343e-03</internalNodes>
          <leafValues>
            -6.7278996109962463e-02 2.3317478597164154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 1.0253135114908218e-02</internalNodes>
          <leafValues>
            -5.7232789695262909e-02 2.6854613423347473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 -5.6154578924179077e-03</internalNodes>
          <leafValues>
            -3.6954104900360107e-01 4.2978093028068542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 -2.0613279193639755e-02</internalNodes>
          <leafValues>
            1.6346392035484314e-01 -1.0751698911190033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 8.0496100708842278e-03</internalNodes>
          <leafValues>
            -7.8379571437835693e-02 2.8287431597709656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 2.1217451430857182e-03</internalNodes>
          <leafValues>
            4.2773559689521790e-02 -3.9827719330787659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -1.1159920692443848e-01</internalNodes>
          <leafValues>
            -5.5095988512039185e-01 3.3914372324943542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 1.3322909362614155e-02</internalNodes>
          <leafValues>
            -1.3976432383060455e-01 1.2687407433986664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -4.8850690945982933e-03</internalNodes>
          <leafValues>
            2.2774800658226013e-01 -7.7993698418140411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 4.0783062577247620e-02</internalNodes>
          <leafValues>
            -8.7603814899921417e-02 1.9192232191562653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 -2.0962268114089966e-02</internalNodes>
          <leafValues>
            3.2871004939079285e-01 -4.6059787273406982e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 -4.8596924170851707e-03</internalNodes>
          <leafValues>
            2.0056258141994476e-01 -7.8303910791873932e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 1.9865459762513638e-03</internalNodes>
          <leafValues>
            4.0573071688413620e-02 -3.8169026374816895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 4.5598804950714111e-02</internalNodes>
          <leafValues>
            4.7712072730064392e-02 -3.1184083223342896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 -8.9196562767028809e-02</internalNodes>
          <leafValues>
            -5.7222789525985718e-01 3.0377531424164772e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 4.6646475791931152e-02</internalNodes>
          <leafValues>
            2.3316735401749611e-02 -5.4048293828964233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 -7.0123076438903809e-02</internalNodes>
          <leafValues>
            1.5511409938335419e-01 -1.0683013498783112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 -3.5844817757606506e-02</internalNodes>
          <leafValues>
            3.3974859118461609e-01 -5.7417698204517365e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 1.0227328166365623e-02</internalNodes>
          <leafValues>
            -8.4552451968193054e-02 2.8287124633789062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 -8.8140908628702164e-03</internalNodes>
          <leafValues>
            1.4031866192817688e-01 -1.1041493713855743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 -5.0676241517066956e-03</internalNodes>
          <leafValues>
            2.9736366868019104e-01 -4.8711016774177551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 1.4965170994400978e-02</internalNodes>
          <leafValues>
            -3.5490237176418304e-02 4.2441922426223755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -2.0778218749910593e-03</internalNodes>
          <leafValues>
            -3.8102257251739502e-01 4.4893525540828705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 9.7696366719901562e-04</internalNodes>
          <leafValues>
            -7.8052282333374023e-02 1.9836018979549408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -1.7876006662845612e-02</internalNodes>
          <leafValues>
            1.4372523128986359e-01 -1.0160954296588898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 1.8440214917063713e-03</internalNodes>
          <leafValues>
            -7.5592614710330963e-02 2.0264632999897003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 2.2516685724258423e-01</internalNodes>
          <leafValues>
            -2.0253000780940056e-02 6.5875291824340820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 1.8635281594470143e-03</internalNodes>
          <leafValues>
            -8.5785396397113800e-02 1.6128854453563690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 2.6813575997948647e-02</internalNodes>
          <leafValues>
            2.8736196458339691e-02 -6.0945314168930054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 -2.0685675553977489e-03</internalNodes>
          <leafValues>
            1.4561177790164948e-01 -1.1127012223005295e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 -3.1847648322582245e-02</internalNodes>
          <leafValues>
            2.9625967144966125e-01 -6.3743427395820618e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 -5.4991584271192551e-02</internalNodes>
          <leafValues>
            -5.2386081218719482e-01 3.1578302383422852e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 -1.9698416814208031e-02</internalNodes>
          <leafValues>
            -6.9966197013854980e-01 1.7253836616873741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 1.2853937223553658e-02</internalNodes>
          <leafValues>
            -5.2752308547496796e-02 2.9763472080230713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 8.7149739265441895e-03</internalNodes>
          <leafValues>
            -9.6964292228221893e-02 1.5467441082000732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 -3.4708089660853148e-03</internalNodes>
          <leafValues>
            -4.2858374118804932e-01 3.2989893108606339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 3.8369479589164257e-03</internalNodes>
          <leafValues>
            -5.8636493980884552e-02 2.6138281822204590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 1.5764895826578140e-02</internalNodes>
          <leafValues>
            -5.3438261151313782e-02 2.4604994058609009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -6.9395015016198158e-03</internalNodes>
          <leafValues>
            1.9757476449012756e-01 -1.1591649800539017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 3.0778485536575317e-01</internalNodes>
          <leafValues>
            -3.9257861673831940e-02 5.5641579627990723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 -1.1556276120245457e-02</internalNodes>
          <leafValues>
            3.2938119769096375e-01 -4.8749364912509918e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 -5.9217982925474644e-03</internalNodes>
          <leafValues>
            2.3569178581237793e-01 -7.1803182363510132e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 1.9341267645359039e-02</internalNodes>
          <leafValues>
            -3.1825494021177292e-02 4.8253732919692993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 -9.5560532063245773e-03</internalNodes>
          <leafValues>
            3.0009019374847412e-01 -4.6618562191724777e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 -1.4945722650736570e-03</internalNodes>
          <leafValues>
            -2.3535686731338501e-01 6.3664361834526062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 -1.3021284714341164e-02</internalNodes>
          <leafValues>
            3.7228095531463623e-01 -4.2756345123052597e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>184</maxWeakCount>
      <stageThreshold>-8.2988923788070679e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 702 2.1968225482851267e-03</internalNodes>
          <leafValues>
            4.2068064212799072e-01 7.4912339448928833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 5.0644087605178356e-03</internalNodes>
          <leafValues>
            -2.2499186918139458e-02 5.5428755283355713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -1.7503771185874939e-01</internalNodes>
          <leafValues>
            2.1120810508728027e-01 -2.4250541627407074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 1.0750503838062286e-01</internalNodes>
          <leafValues>
            -1.1884792894124985e-01 3.7473794817924500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 -6.0648396611213684e-02</internalNodes>
          <leafValues>
            3.2011690735816956e-01 -1.7972472310066223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 7.2400495409965515e-02</internalNodes>
          <leafValues>
            -1.3050591945648193e-01 2.7178713679313660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 4.7137662768363953e-03</internalNodes>
          <leafValues>
            -1.1797741055488586e-01 3.2702594995498657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 2.6859669014811516e-03</internalNodes>
          <leafValues>
            7.7226191759109497e-02 -3.8625612854957581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 -5.1087226718664169e-02</internalNodes>
          <leafValues>
            3.5845738649368286e-01 -8.7170287966728210e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 -1.9546031951904297e-02</internalNodes>
          <leafValues>
            3.8444083929061890e-01 -7.9005882143974304e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 6.2065925449132919e-03</internalNodes>
          <leafValues>
            -7.0226900279521942e-02 4.1936966776847839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 -3.0633441638201475e-03</internalNodes>
          <leafValues>
            -5.0138533115386963e-01 6.4193494617938995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 1.3904245570302010e-03</internalNodes>
          <leafValues>
            7.2112433612346649e-02 -3.8587853312492371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 -3.7354517262428999e-03</internalNodes>
          <leafValues>
            2.8394198417663574e-01 -1.0216852277517319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 4.0678296238183975e-02</internalNodes>
          <leafValues>
            5.3211893886327744e-02 -6.1226260662078857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 -2.9506731033325195e-01</internalNodes>
          <leafValues>
            2.1852998435497284e-01 -1.2781636416912079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 -9.5467139035463333e-03</internalNodes>
          <leafValues>
            2.9887560009956360e-01 -9.4867520034313202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 -8.9221019297838211e-03</internalNodes>
          <leafValues>
            8.2919456064701080e-02 -3.2974192500114441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 2.0877360366284847e-03</internalNodes>
          <leafValues>
            4.6705283224582672e-02 -4.7357997298240662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 6.6540199331939220e-03</internalNodes>
          <leafValues>
            -6.7701555788516998e-02 3.5744878649711609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 5.4262401536107063e-03</internalNodes>
          <leafValues>
            -1.5356174111366272e-01 1.4200773835182190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 -7.2127701714634895e-03</internalNodes>
          <leafValues>
            8.3559937775135040e-02 -2.4502085149288177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 -8.0740585923194885e-02</internalNodes>
          <leafValues>
            -7.5545918941497803e-01 3.5487703979015350e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 -9.0327478945255280e-02</internalNodes>
          <leafValues>
            -5.1159280538558960e-01 3.4507699310779572e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 -9.6552856266498566e-03</internalNodes>
          <leafValues>
            -4.5427399873733521e-01 4.5335482805967331e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 -2.8448407538235188e-03</internalNodes>
          <leafValues>
            -3.5615527629852295e-01 5.9195332229137421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 -1.9228791818022728e-02</internalNodes>
          <leafValues>
            3.0283838510513306e-01 -6.6637299954891205e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 6.6899349913001060e-03</internalNodes>
          <leafValues>
            -8.8539078831672668e-02 3.1269639730453491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 -1.2485138140618801e-03</internalNodes>
          <leafValues>
            2.7074196934700012e-01 -6.6229723393917084e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -4.5818248763680458e-03</internalNodes>
          <leafValues>
            1.2320421636104584e-01 -1.5551334619522095e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.1213421598076820e-02</internalNodes>
          <leafValues>
            -5.1138322800397873e-02 3.5990032553672791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 4.5334443449974060e-02</internalNodes>
          <leafValues>
            -5.4293897002935410e-02 3.0405220389366150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 -4.3089258670806885e-01</internalNodes>
          <leafValues>
            3.9811456203460693e-01 -4.3839983642101288e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 -1.1445034295320511e-02</internalNodes>
          <leafValues>
            2.7196592092514038e-01 -6.8034969270229340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 3.1110653653740883e-03</internalNodes>
          <leafValues>
            -9.9217437207698822e-02 2.2419494390487671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 -2.3795980960130692e-02</internalNodes>
          <leafValues>
            2.9901531338691711e-01 -6.7677311599254608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 -4.8486217856407166e-02</internalNodes>
          <leafValues>
            2.2490340471267700e-01 -8.7771870195865631e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 2.4894585367292166e-03</internalNodes>
          <leafValues>
            -7.1680672466754913e-02 2.3386761546134949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 1.9920286722481251e-03</internalNodes>
          <leafValues>
            4.3613087385892868e-02 -3.8061809539794922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 -5.9745823964476585e-03</internalNodes>
          <leafValues>
            2.1040830016136169e-01 -8.6636170744895935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 -7.3532396927475929e-03</internalNodes>
          <leafValues>
            3.2142394781112671e-01 -5.6465204805135727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 -2.8741029091179371e-03</internalNodes>
          <leafValues>
            1.6819418966770172e-01 -8.6335048079490662e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 2.9104675631970167e-03</internalNodes>
          <leafValues>
            -8.8566794991493225e-02 1.8517443537712097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -2.8207302093505859e-03</internalNodes>
          <leafValues>
            -3.1113669276237488e-01 4.9977820366621017e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 -2.4818684905767441e-03</internalNodes>
          <leafValues>
            -3.7938988208770752e-01 4.1354276239871979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 -1.2705309316515923e-02</internalNodes>
          <leafValues>
            -4.2933425307273865e-01 3.6826554685831070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 -7.3693953454494476e-02</internalNodes>
          <leafValues>
            -4.5309719443321228e-01 3.4473940730094910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 7.2956904768943787e-03</internalNodes>
          <leafValues>
            3.9773076772689819e-02 -4.1219127178192139e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 -4.6048033982515335e-03</internalNodes>
          <leafValues>
            1.6364766657352448e-01 -1.0819864273071289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 3.9200028404593468e-03</internalNodes>
          <leafValues>
            -8.2438670098781586e-02 2.3481926321983337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 -6.5946169197559357e-02</internalNodes>
          <leafValues>
            1.8975897133350372e-01 -9.2867240309715271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 4.1732579469680786e-02</internalNodes>
          <leafValues>
            -6.3172921538352966e-02 2.7989432215690613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 -8.5437506437301636e-02</internalNodes>
          <leafValues>
            -4.6752849221229553e-01 3.7900749593973160e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 746 -3.4394678659737110e-03</internalNodes>
          <leafValues>
            -3.0410480499267578e-01 4.9921888858079910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 -2.0051230676472187e-03</internalNodes>
          <leafValues>
            1.6102327406406403e-01 -1.0139774531126022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 -2.7780346572399139e-03</internalNodes>
          <leafValues>
            -4.1247904300689697e-01 4.2592026293277740e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 -3.1236412003636360e-02</internalNodes>
          <leafValues>
            2.3184816539287567e-01 -7.9781472682952881e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 -2.0775798708200455e-02</internalNodes>
          <leafValues>
            3.9735463261604309e-01 -4.0890753269195557e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 6.0968019068241119e-02</internalNodes>
          <leafValues>
            2.6837538927793503e-02 -6.3316750526428223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 -1.9734143279492855e-03</internalNodes>
          <leafValues>
            -3.5840389132499695e-01 4.1870243847370148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -1.7250167205929756e-02</internalNodes>
          <leafValues>
            2.9214528203010559e-01 -6.0497630387544632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 2.3873853497207165e-03</internalNodes>
          <leafValues>
            4.3980691581964493e-02 -3.6483556032180786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 5.6953617604449391e-04</internalNodes>
          <leafValues>
            -8.6057826876640320e-02 2.4090144038200378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 -2.4944336619228125e-03</internalNodes>
          <leafValues>
            2.5332242250442505e-01 -7.1148082613945007e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 -2.6630451902747154e-02</internalNodes>
          <leafValues>
            3.1394523382186890e-01 -5.2048914134502411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 -2.8820695355534554e-02</internalNodes>
          <leafValues>
            -6.8574273586273193e-01 2.6261413469910622e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 6.0377186164259911e-03</internalNodes>
          <leafValues>
            -8.2975797355175018e-02 2.3867250978946686e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 1.5888281632214785e-03</internalNodes>
          <leafValues>
            5.0516657531261444e-02 -3.2754570245742798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 -6.6057220101356506e-02</internalNodes>
          <leafValues>
            -4.9396029114723206e-01 3.3983308821916580e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 -1.5834279358386993e-02</internalNodes>
          <leafValues>
            -6.3002461194992065e-01 1.9285866990685463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 -7.8848525881767273e-03</internalNodes>
          <leafValues>
            1.8036077916622162e-01 -8.6958400905132294e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 -1.1260421946644783e-02</internalNodes>
          <leafValues>
            1.4729118347167969e-01 -1.3934169709682465e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 -1.2930928729474545e-02</internalNodes>
          <leafValues>
            1.6879114508628845e-01 -1.1571425944566727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -1.5747971832752228e-02</internalNodes>
          <leafValues>
            3.0857774615287781e-01 -6.3112303614616394e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 8.4768444299697876e-02</internalNodes>
          <leafValues>
            4.4280752539634705e-02 -3.6965802311897278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -7.9378001391887665e-03</internalNodes>
          <leafValues>
            1.0534776747226715e-01 -1.4394490420818329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 -1.9901953637599945e-03</internalNodes>
          <leafValues>
            -2.9583242535591125e-01 5.3782787173986435e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 3.2107750885188580e-03</internalNodes>
          <leafValues>
            -8.8106170296669006e-02 1.8061138689517975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 4.1796170175075531e-02</internalNodes>
          <leafValues>
            2.3757444694638252e-02 -7.8704726696014404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 -1.6405565664172173e-02</internalNodes>
          <leafValues>
            -6.6581636667251587e-01 1.8950469791889191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 -2.3039216175675392e-02</internalNodes>
          <leafValues>
            -4.8248544335365295e-01 3.5994537174701691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 -2.1234052255749702e-03</internalNodes>
          <leafValues>
            -3.6838966608047485e-01 3.8268998265266418e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 7.3307059938088059e-04</internalNodes>
          <leafValues>
            5.6799504905939102e-02 -2.4719503521919250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 1.4750573784112930e-02</internalNodes>
          <leafValues>
            -5.9216443449258804e-02 2.7061980962753296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 2.8136108070611954e-02</internalNodes>
          <leafValues>
            -1.0346459597349167e-01 1.6096976399421692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 2.1520663052797318e-02</internalNodes>
          <leafValues>
            3.7569493055343628e-02 -3.8035076856613159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 -1.8369297031313181e-03</internalNodes>
          <leafValues>
            2.8288659453392029e-01 -5.3328000009059906e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 -3.3177561126649380e-03</internalNodes>
          <leafValues>
            2.6196485757827759e-01 -5.1187574863433838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 2.7089859358966351e-03</internalNodes>
          <leafValues>
            -6.3908338546752930e-02 2.5379237532615662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 -4.8019044101238251e-02</internalNodes>
          <leafValues>
            -4.7696456313133240e-01 3.7937860935926437e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 1.3479928486049175e-02</internalNodes>
          <leafValues>
            -3.5224393010139465e-02 4.1800251603126526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 5.1026567816734314e-02</internalNodes>
          <leafValues>
            4.2282510548830032e-02 -4.3712720274925232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 -2.1436642855405807e-03</internalNodes>
          <leafValues>
            -3.5538160800933838e-01 3.8830626755952835e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -1.4489755034446716e-02</internalNodes>
          <leafValues>
            2.7303019165992737e-01 -5.3604535758495331e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 6.4206570386886597e-03</internalNodes>
          <leafValues>
            -6.7476883530616760e-02 2.2918154299259186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 -3.0556192621588707e-02</internalNodes>
          <leafValues>
            1.2560571730136871e-01 -1.6696225106716156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 4.9894712865352631e-03</internalNodes>
          <leafValues>
            8.0891691148281097e-02 -2.0888829231262207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 8.8362339884042740e-03</internalNodes>
          <leafValues>
            -6.3669577240943909e-02 2.3856095969676971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 -4.5929225161671638e-03</internalNodes>
          <leafValues>
            1.9070367515087128e-01 -8.4887765347957611e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 2.2486164234578609e-03</internalNodes>
          <leafValues>
            4.4825855642557144e-02 -3.3002519607543945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 1.8924850737676024e-03</internalNodes>
          <leafValues>
            -6.6493101418018341e-02 2.1795861423015594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 -2.2982165683060884e-03</internalNodes>
          <leafValues>
            2.3308490216732025e-01 -8.3456076681613922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 1.5487415948882699e-03</internalNodes>
          <leafValues>
            4.8322927206754684e-02 -3.1762096285820007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 -1.2246251571923494e-03</internalNodes>
          <leafValues>
            1.7492260038852692e-01 -9.2725493013858795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 -1.2845648452639580e-02</internalNodes>
          <leafValues>
            2.2912630438804626e-01 -6.1463180929422379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 1.4431738294661045e-02</internalNodes>
          <leafValues>
            3.9596486836671829e-02 -3.7796914577484131e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 -2.2174471523612738e-03</internalNodes>
          <leafValues>
            -3.3039155602455139e-01 4.4481445103883743e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 -6.0492597520351410e-02</internalNodes>
          <leafValues>
            -5.1399433612823486e-01 2.2881647571921349e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 2.9327054508030415e-03</internalNodes>
          <leafValues>
            -5.6689918041229248e-02 2.2556914389133453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 2.2698413580656052e-02</internalNodes>
          <leafValues>
            2.0341159775853157e-02 -6.9663393497467041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 3.2740696333348751e-03</internalNodes>
          <leafValues>
            -5.1709927618503571e-02 2.7277636528015137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 -2.1984227932989597e-03</internalNodes>
          <leafValues>
            -4.0037140250205994e-01 4.2337305843830109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 7.8206829726696014e-02</internalNodes>
          <leafValues>
            -8.2981102168560028e-02 1.7512276768684387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 5.9749644249677658e-02</internalNodes>
          <leafValues>
            -3.6073677241802216e-02 4.3421936035156250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 2.2325157187879086e-03</internalNodes>
          <leafValues>
            5.1594495773315430e-02 -3.6941871047019958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 -5.7744245976209641e-02</internalNodes>
          <leafValues>
            2.3295077681541443e-01 -6.0582250356674194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 -7.3363045230507851e-03</internalNodes>
          <leafValues>
            2.4966941773891449e-01 -6.0672365128993988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 6.5336993429809809e-04</internalNodes>
          <leafValues>
            -1.6147421300411224e-01 1.1729449778795242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 -4.2363088577985764e-03</internalNodes>
          <leafValues>
            2.0371967554092407e-01 -7.8833401203155518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 -3.0778488144278526e-03</internalNodes>
          <leafValues>
            1.0193359851837158e-01 -1.7427173256874084e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 -1.4942657202482224e-02</internalNodes>
          <leafValues>
            -3.6718657612800598e-01 3.4351002424955368e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 4.4911908917129040e-03</internalNodes>
          <leafValues>
            -4.4117510318756104e-02 3.1046390533447266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -1.3159890659153461e-03</internalNodes>
          <leafValues>
            2.0296534895896912e-01 -8.9967615902423859e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 9.8378108814358711e-03</internalNodes>
          <leafValues>
            -6.0833372175693512e-02 2.1401102840900421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 -8.6061611771583557e-02</internalNodes>
          <leafValues>
            1.9798094034194946e-01 -7.5931742787361145e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 2.8935838490724564e-03</internalNodes>
          <leafValues>
            -8.8530771434307098e-02 1.6962161660194397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 -7.9529581125825644e-04</internalNodes>
          <leafValues>
            1.8185421824455261e-01 -6.8944983184337616e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 1.1562716681510210e-03</internalNodes>
          <leafValues>
            -8.0969743430614471e-02 1.5266045928001404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -2.5290209800004959e-02</internalNodes>
          <leafValues>
            1.9841948151588440e-01 -6.5651401877403259e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 -1.0770723223686218e-02</internalNodes>
          <leafValues>
            -2.2940225899219513e-01 5.7778596878051758e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 8.2791224122047424e-03</internalNodes>
          <leafValues>
            6.6840350627899170e-02 -1.9228979945182800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -3.0470106285065413e-03</internalNodes>
          <leafValues>
            2.2992837429046631e-01 -9.7928471863269806e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 -1.7954348586499691e-03</internalNodes>
          <leafValues>
            -4.9336329102516174e-01 2.5707768276333809e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 -8.9007243514060974e-04</internalNodes>
          <leafValues>
            1.9516497850418091e-01 -7.4729323387145996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 1.2198985787108541e-03</internalNodes>
          <leafValues>
            7.4549250304698944e-02 -2.0640258491039276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 -3.6818154621869326e-03</internalNodes>
          <leafValues>
            1.4886456727981567e-01 -1.2027990818023682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 -2.6905299164354801e-03</internalNodes>
          <leafValues>
            1.6015152633190155e-01 -7.9736545681953430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 9.0375095605850220e-03</internalNodes>
          <leafValues>
            -4.7871902585029602e-02 2.9916623234748840e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 -3.6064416170120239e-02</internalNodes>
          <leafValues>
            7.9771094024181366e-02 -1.9476994872093201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 -8.9390464127063751e-03</internalNodes>
          <leafValues>
            2.5791272521018982e-01 -6.0814402997493744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 -5.0886906683444977e-03</internalNodes>
          <leafValues>
            1.7074617743492126e-01 -8.0978475511074066e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 -2.5763865560293198e-02</internalNodes>
          <leafValues>
            -2.9536366462707520e-01 5.1322903484106064e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 -1.4084986411035061e-02</internalNodes>
          <leafValues>
            -5.4098302125930786e-01 2.3823827505111694e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 2.7371868491172791e-02</internalNodes>
          <leafValues>
            -5.0561346113681793e-02 3.2903957366943359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 5.0454139709472656e-03</internalNodes>
          <leafValues>
            -4.4489555060863495e-02 3.6016637086868286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 -1.6261126846075058e-02</internalNodes>
          <leafValues>
            3.4705495834350586e-01 -3.6571215838193893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 1.7368387198075652e-03</internalNodes>
          <leafValues>
            -7.2511129081249237e-02 1.7391619086265564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 2.2189256269484758e-03</internalNodes>
          <leafValues>
            -7.9112149775028229e-02 1.5907216072082520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 7.1925739757716656e-03</internalNodes>
          <leafValues>
            3.1567588448524475e-02 -5.9324347972869873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 -4.1291056550107896e-04</internalNodes>
          <leafValues>
            1.3198436796665192e-01 -1.1426842212677002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -5.4532177746295929e-03</internalNodes>
          <leafValues>
            -4.1343072056770325e-01 4.2244628071784973e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 2.8464775532484055e-03</internalNodes>
          <leafValues>
            4.2288824915885925e-02 -3.9070826768875122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 5.0308760255575180e-03</internalNodes>
          <leafValues>
            -1.0088922083377838e-01 1.5765711665153503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 1.5570776304230094e-03</internalNodes>
          <leafValues>
            5.1738973706960678e-02 -3.0947181582450867e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -1.5805937349796295e-01</internalNodes>
          <leafValues>
            -6.0931843519210815e-01 2.2761767730116844e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 -2.2573970258235931e-02</internalNodes>
          <leafValues>
            -4.4331637024879456e-01 2.7003969997167587e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 2.1879712585359812e-03</internalNodes>
          <leafValues>
            2.5108249858021736e-02 -4.9126988649368286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 3.1088409014046192e-03</internalNodes>
          <leafValues>
            -7.8793875873088837e-02 1.5823665261268616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 -1.7650237679481506e-01</internalNodes>
          <leafValues>
            2.0146615803241730e-01 -6.7255236208438873e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 -8.1897703930735588e-03</internalNodes>
          <leafValues>
            1.6202923655509949e-01 -9.4631612300872803e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 2.4774013087153435e-02</internalNodes>
          <leafValues>
            3.4831307828426361e-02 -4.0162977576255798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 -5.0715748220682144e-03</internalNodes>
          <leafValues>
            1.4185214042663574e-01 -9.9387362599372864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 6.6760894842445850e-03</internalNodes>
          <leafValues>
            -7.1481548249721527e-02 1.7732311785221100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 -7.2627031477168202e-04</internalNodes>
          <leafValues>
            1.6121719777584076e-01 -8.7318889796733856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 3.2800108194351196e-02</internalNodes>
          <leafValues>
            -3.3554010093212128e-02 3.7440448999404907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 1.1998036876320839e-02</internalNodes>
          <leafValues>
            -6.3000120222568512e-02 2.0536419749259949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 -2.0667511969804764e-02</internalNodes>
          <leafValues>
            1.7337633669376373e-01 -8.2997962832450867e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 -7.3632397688925266e-03</internalNodes>
          <leafValues>
            1.7548176646232605e-01 -8.2786969840526581e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 -4.7403771895915270e-04</internalNodes>
          <leafValues>
            1.0264965891838074e-01 -1.3911344110965729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 2.9216043651103973e-02</internalNodes>
          <leafValues>
            -4.8043776303529739e-02 2.9887178540229797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 6.8591872695833445e-04</internalNodes>
          <leafValues>
            -1.1353843659162521e-01 1.3567647337913513e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 -1.7172298394143581e-03</internalNodes>
          <leafValues>
            1.6639284789562225e-01 -8.9040823280811310e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 -1.5259915962815285e-02</internalNodes>
          <leafValues>
            3.0107668042182922e-01 -4.0483653545379639e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 -1.3714480400085449e-01</internalNodes>
          <leafValues>
            -3.7475475668907166e-01 4.5006617903709412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 1.1213176185265183e-03</internalNodes>
          <leafValues>
            -7.4750080704689026e-02 2.1893200278282166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 -6.4479950815439224e-03</internalNodes>
          <leafValues>
            -5.1459020376205444e-01 2.7812518179416656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 -1.1941751092672348e-01</internalNodes>
          <leafValues>
            5.3179669380187988e-01 -3.0828010290861130e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 -8.8618345558643341e-02</internalNodes>
          <leafValues>
            -3.3385795354843140e-01 4.8191882669925690e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 2.1463718265295029e-02</internalNodes>
          <leafValues>
            -2.5977969169616699e-02 5.3556972742080688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 -2.4420283734798431e-02</internalNodes>
          <leafValues>
            -4.0892696380615234e-01 3.2708171755075455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 1.5714704990386963e-02</internalNodes>
          <leafValues>
            8.5959956049919128e-02 -1.7290993034839630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 -2.4114812258630991e-03</internalNodes>
          <leafValues>
            -4.0802726149559021e-01 3.5493966192007065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 -3.1489776447415352e-03</internalNodes>
          <leafValues>
            -3.6455723643302917e-01 3.0974617227911949e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 1.8272135406732559e-02</internalNodes>
          <leafValues>
            -4.5512966811656952e-02 2.6099047064781189e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>211</maxWeakCount>
      <stageThreshold>-8.6361920833587646e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 870 -8.0649659037590027e-02</internalNodes>
          <leafValues>
            6.9959461688995361e-01 2.9713025689125061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -4.0725454688072205e-02</internalNodes>
          <leafValues>
            2.5263854861259460e-01 -2.0100463926792145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 3.7824283353984356e-03</internalNodes>
          <leafValues>
            -1.7636255919933319e-01 2.4445876479148865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 -1.6065184026956558e-02</internalNodes>
          <leafValues>
            2.6190179586410522e-01 -1.2438065558671951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 2.2105271928012371e-03</internalNodes>
          <leafValues>
            -1.6589471697807312e-01 2.3037862777709961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 3.1042294576764107e-03</internalNodes>
          <leafValues>
            1.1360487341880798e-01 -3.6951348185539246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 -4.6442160382866859e-03</internalNodes>
          <leafValues>
            -4.3367007374763489e-01 7.0576995611190796e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 -9.1127768158912659e-02</internalNodes>
          <leafValues>
            4.2788133025169373e-01 -1.0152458399534225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -1.6595395281910896e-02</internalNodes>
          <leafValues>
            4.3693578243255615e-01 -4.7290142625570297e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 -2.7166697382926941e-01</internalNodes>
          <leafValues>
            3.1164208054542542e-01 -9.8874777555465698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 -5.2010074257850647e-02</internalNodes>
          <leafValues>
            -5.7755130529403687e-01 4.8283644020557404e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 3.0683781951665878e-03</internalNodes>
          <leafValues>
            -9.1451525688171387e-02 2.5638610124588013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 7.3649073019623756e-03</internalNodes>
          <leafValues>
            -1.7758104205131531e-01 1.3375258445739746e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 -2.8152935206890106e-02</internalNodes>
          <leafValues>
            -3.9902547001838684e-01 5.6346546858549118e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 -2.3760117590427399e-02</internalNodes>
          <leafValues>
            1.9801734387874603e-01 -1.3619668781757355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 5.0261225551366806e-02</internalNodes>
          <leafValues>
            -6.9582007825374603e-02 4.2567035555839539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 -3.6378190852701664e-03</internalNodes>
          <leafValues>
            -3.2970857620239258e-01 7.6400972902774811e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 4.6196933835744858e-03</internalNodes>
          <leafValues>
            5.1980040967464447e-02 -3.8101023435592651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 6.7303389310836792e-02</internalNodes>
          <leafValues>
            3.7612520158290863e-02 -5.6478363275527954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 6.5535418689250946e-02</internalNodes>
          <leafValues>
            3.1859446316957474e-02 -5.0934731960296631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 -4.0335681289434433e-02</internalNodes>
          <leafValues>
            -5.1391303539276123e-01 4.8801623284816742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 -3.5653211176395416e-02</internalNodes>
          <leafValues>
            2.0325638353824615e-01 -1.0084629058837891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 -6.2860297039151192e-03</internalNodes>
          <leafValues>
            -3.5508918762207031e-01 5.5097006261348724e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 3.9615044370293617e-03</internalNodes>
          <leafValues>
            -1.1705159395933151e-01 2.2446303069591522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 2.4992553517222404e-03</internalNodes>
          <leafValues>
            4.7566492110490799e-02 -3.8154911994934082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 -6.3457060605287552e-03</internalNodes>
          <leafValues>
            9.4676055014133453e-02 -1.7748744785785675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 -1.0171119123697281e-02</internalNodes>
          <leafValues>
            2.4662832915782928e-01 -6.8787775933742523e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -1.4262698590755463e-02</internalNodes>
          <leafValues>
            2.2877778112888336e-01 -7.3029831051826477e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 -1.5959555748850107e-03</internalNodes>
          <leafValues>
            -3.1224149465560913e-01 5.1859222352504730e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 2.0880296360701323e-03</internalNodes>
          <leafValues>
            -9.1811314225196838e-02 2.4303559958934784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 4.0214569307863712e-03</internalNodes>
          <leafValues>
            -7.7617980539798737e-02 2.2936819493770599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 -6.2877791933715343e-03</internalNodes>
          <leafValues>
            1.7576473951339722e-01 -1.0798928886651993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 2.3958925157785416e-03</internalNodes>
          <leafValues>
            -6.8506889045238495e-02 2.4106635153293610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 2.3096203804016113e-02</internalNodes>
          <leafValues>
            -1.6036254167556763e-01 1.0596000403165817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 -2.3844316601753235e-03</internalNodes>
          <leafValues>
            -3.3013603091239929e-01 5.2497871220111847e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 9.8892562091350555e-03</internalNodes>
          <leafValues>
            -6.6743254661560059e-02 2.6871559023857117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 2.5551797822117805e-02</internalNodes>
          <leafValues>
            -3.4570928663015366e-02 4.2973592877388000e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 -1.6725916415452957e-02</internalNodes>
          <leafValues>
            -3.2350838184356689e-01 4.8493705689907074e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 -3.0676659662276506e-03</internalNodes>
          <leafValues>
            1.5850204229354858e-01 -9.4088807702064514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 -3.8399212062358856e-02</internalNodes>
          <leafValues>
            -5.2806586027145386e-01 4.8180013895034790e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 2.3936737328767776e-02</internalNodes>
          <leafValues>
            3.8245018571615219e-02 -4.0590399503707886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 5.0577342510223389e-02</internalNodes>
          <leafValues>
            3.7671562284231186e-02 -4.2017304897308350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 3.5492100287228823e-03</internalNodes>
          <leafValues>
            -6.5458312630653381e-02 2.3477110266685486e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 -3.4908987581729889e-02</internalNodes>
          <leafValues>
            3.1902739405632019e-01 -4.8324141651391983e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 -2.7060914784669876e-02</internalNodes>
          <leafValues>
            2.8804618120193481e-01 -6.0389693826436996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 -3.5260799340903759e-03</internalNodes>
          <leafValues>
            2.2161889076232910e-01 -9.0267561376094818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 -1.1583883315324783e-03</internalNodes>
          <leafValues>
            -3.5816225409507751e-01 4.4218905270099640e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 -2.9735874384641647e-02</internalNodes>
          <leafValues>
            2.2886121273040771e-01 -6.3192591071128845e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 1.9293684512376785e-02</internalNodes>
          <leafValues>
            5.5668395012617111e-02 -2.4933940172195435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 1.3279986381530762e-01</internalNodes>
          <leafValues>
            -4.5447736978530884e-02 3.3670759201049805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 4.7593889757990837e-03</internalNodes>
          <leafValues>
            -7.0344932377338409e-02 1.8912456929683685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 -1.7944065853953362e-02</internalNodes>
          <leafValues>
            2.2413113713264465e-01 -1.0751807689666748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 2.4949247017502785e-02</internalNodes>
          <leafValues>
            -7.6949715614318848e-02 2.5340473651885986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 -2.6844548992812634e-03</internalNodes>
          <leafValues>
            2.3962685465812683e-01 -6.9667510688304901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 -1.1500028893351555e-02</internalNodes>
          <leafValues>
            1.5605470538139343e-01 -8.8132500648498535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 -5.7174274697899818e-03</internalNodes>
          <leafValues>
            2.1537974476814270e-01 -7.6511599123477936e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -3.1062294729053974e-03</internalNodes>
          <leafValues>
            4.4445466995239258e-01 -3.4221287816762924e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 -4.4150585308670998e-03</internalNodes>
          <leafValues>
            1.5302942693233490e-01 -1.1825182288885117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 3.9958789944648743e-02</internalNodes>
          <leafValues>
            2.3914225399494171e-02 -7.1194338798522949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -1.7392829060554504e-02</internalNodes>
          <leafValues>
            -5.1483076810836792e-01 2.5455120950937271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 -1.2631708523258567e-03</internalNodes>
          <leafValues>
            2.5713190436363220e-01 -7.2433240711688995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 -1.4120697975158691e-01</internalNodes>
          <leafValues>
            1.8657465279102325e-01 -7.3679856956005096e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 2.3008311167359352e-02</internalNodes>
          <leafValues>
            5.4942250251770020e-02 -3.5776710510253906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 2.2548416629433632e-02</internalNodes>
          <leafValues>
            -6.1216868460178375e-02 2.9451510310173035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 -9.4036787049844861e-04</internalNodes>
          <leafValues>
            -2.7543526887893677e-01 5.9590727090835571e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 7.9823322594165802e-02</internalNodes>
          <leafValues>
            3.6275889724493027e-02 -4.0874221920967102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 5.0052970647811890e-02</internalNodes>
          <leafValues>
            2.6059145107865334e-02 -4.6150580048561096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 -6.4763259142637253e-03</internalNodes>
          <leafValues>
            -4.0734991431236267e-01 3.0503008514642715e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 3.3583545591682196e-03</internalNodes>
          <leafValues>
            -9.0979874134063721e-02 2.1695241332054138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 -1.7383936792612076e-02</internalNodes>
          <leafValues>
            -3.9955785870552063e-01 4.1285891085863113e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -1.2839563190937042e-02</internalNodes>
          <leafValues>
            2.0030692219734192e-01 -7.9679422080516815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 -4.2047284543514252e-02</internalNodes>
          <leafValues>
            3.9237061142921448e-01 -3.2925255596637726e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 -1.9273549318313599e-02</internalNodes>
          <leafValues>
            2.8962624073028564e-01 -4.2739048600196838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 2.0311394706368446e-02</internalNodes>
          <leafValues>
            -1.1679119616746902e-01 1.2794992327690125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 2.3596417158842087e-03</internalNodes>
          <leafValues>
            4.4637534767389297e-02 -3.4606748819351196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 -8.1411227583885193e-03</internalNodes>
          <leafValues>
            4.6294909715652466e-01 -3.4150201827287674e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 1.2229359708726406e-03</internalNodes>
          <leafValues>
            -7.7677264809608459e-02 1.6614557802677155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -2.4638262111693621e-03</internalNodes>
          <leafValues>
            1.6899201273918152e-01 -9.5062091946601868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 -1.0474368929862976e-02</internalNodes>
          <leafValues>
            -4.0043383836746216e-01 3.7503011524677277e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 1.4996042009443045e-03</internalNodes>
          <leafValues>
            3.5241730511188507e-02 -3.7397104501724243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 3.0924603343009949e-03</internalNodes>
          <leafValues>
            4.6976689249277115e-02 -2.7448400855064392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 -1.2308358214795589e-02</internalNodes>
          <leafValues>
            1.9108015298843384e-01 -6.4886137843132019e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 -4.9726895987987518e-02</internalNodes>
          <leafValues>
            -3.5990902781486511e-01 3.7835266441106796e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 946 -2.9601124115288258e-03</internalNodes>
          <leafValues>
            2.2585210204124451e-01 -5.7860065251588821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 -5.9719420969486237e-03</internalNodes>
          <leafValues>
            3.6129969358444214e-01 -3.5470530390739441e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 948 -6.2532406300306320e-03</internalNodes>
          <leafValues>
            1.8491210043430328e-01 -9.8945707082748413e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 2.6751700788736343e-03</internalNodes>
          <leafValues>
            -8.9678362011909485e-02 1.9859340786933899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 949 -3.5393424332141876e-03</internalNodes>
          <leafValues>
            1.0141984373331070e-01 -1.4913490414619446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 950 -2.9338090680539608e-03</internalNodes>
          <leafValues>
            1.5786764025688171e-01 -8.8909097015857697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 951 2.5412132963538170e-03</internalNodes>
          <leafValues>
            -8.1447497010231018e-02 2.0348218083381653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 952 1.7808114644140005e-03</internalNodes>
          <leafValues>
            3.2623767852783203e-02 -4.1348022222518921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 953 2.9392606019973755e-01</internalNodes>
          <leafValues>
            -2.7672056108713150e-02 4.8122087121009827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 3.5324492491781712e-03</internalNodes>
          <leafValues>
            -8.2768298685550690e-02 1.7492981255054474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 954 -6.4724301919341087e-03</internalNodes>
          <leafValues>
            1.2701915204524994e-01 -1.1864940822124481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 955 8.0613061785697937e-02</internalNodes>
          <leafValues>
            3.7607654929161072e-02 -3.4167817234992981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 956 -4.7843349166214466e-03</internalNodes>
          <leafValues>
            3.4596967697143555e-01 -3.8537044078111649e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 957 7.7563838567584753e-04</internalNodes>
          <leafValues>
            -7.9816237092018127e-02 1.6683574020862579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 958 1.9968091510236263e-03</internalNodes>
          <leafValues>
            -4.8822041600942612e-02 3.3236488699913025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 959 -8.5598453879356384e-02</internalNodes>
          <leafValues>
            1.4732931554317474e-01 -1.0203390568494797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 960 1.0933641344308853e-02</internalNodes>
          <leafValues>
            -7.2314694523811340e-02 2.4063538014888763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 961 1.9860742613673210e-03</internalNodes>
          <leafValues>
            2.9328085482120514e-02 -5.4851812124252319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 962 5.8050248771905899e-03</internalNodes>
          <leafValues>
            -9.3980774283409119e-02 1.5074667334556580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 963 9.9143432453274727e-04</internalNodes>
          <leafValues>
            4.3124079704284668e-02 -3.1359690427780151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 964 -1.6766570508480072e-02</internalNodes>
          <leafValues>
            -5.4096525907516479e-01 2.3416185751557350e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 965 -1.1102966964244843e-02</internalNodes>
          <leafValues>
            3.8973179459571838e-01 -4.0212895721197128e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 1.2493119575083256e-03</internalNodes>
          <leafValues>
            -9.1995142400264740e-02 1.5032950043678284e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 967 -4.1963458061218262e-03</internalNodes>
          <leafValues>
            1.6862419247627258e-01 -8.2995586097240448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 968 -9.1066341847181320e-03</internalNodes>
          <leafValues>
            -4.5157554745674133e-01 2.9471661895513535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 969 -1.4076167717576027e-03</internalNodes>
          <leafValues>
            -3.2918491959571838e-01 3.9872754365205765e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 970 -4.5946076512336731e-02</internalNodes>
          <leafValues>
            -5.3361374139785767e-01 2.0441824570298195e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 971 1.8210109323263168e-02</internalNodes>
          <leafValues>
            -4.6425294131040573e-02 2.9140046238899231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 972 -1.6654545441269875e-02</internalNodes>
          <leafValues>
            -5.9890925884246826e-01 2.2866057232022285e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 973 -2.8524566441774368e-03</internalNodes>
          <leafValues>
            1.6977602243423462e-01 -7.5092233717441559e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 974 -6.9786177482455969e-04</internalNodes>
          <leafValues>
            1.1759926378726959e-01 -1.0943502932786942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 975 6.1925961636006832e-03</internalNodes>
          <leafValues>
            -5.8117102831602097e-02 2.4533359706401825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 9.9918060004711151e-03</internalNodes>
          <leafValues>
            -7.4451550841331482e-02 1.8569907546043396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 976 9.7238988382741809e-04</internalNodes>
          <leafValues>
            7.3311731219291687e-02 -1.9550926983356476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 977 -1.4242723584175110e-02</internalNodes>
          <leafValues>
            -4.5402500033378601e-01 2.8433155268430710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 978 7.8423302620649338e-03</internalNodes>
          <leafValues>
            3.0445648357272148e-02 -4.3267533183097839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 979 3.1455005519092083e-03</internalNodes>
          <leafValues>
            4.0052875876426697e-02 -3.0797448754310608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 -7.9987262142822146e-04</internalNodes>
          <leafValues>
            -2.6142996549606323e-01 4.9936868250370026e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 981 4.5927232131361961e-03</internalNodes>
          <leafValues>
            2.4670274928212166e-02 -4.9988356232643127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 982 1.0533474385738373e-02</internalNodes>
          <leafValues>
            -2.9077731072902679e-02 4.4052866101264954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 -2.4532739073038101e-02</internalNodes>
          <leafValues>
            4.0721571445465088e-01 -2.9689773917198181e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 983 -9.1707378625869751e-02</internalNodes>
          <leafValues>
            -5.7047986984252930e-01 2.6556268334388733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 984 -4.6390928328037262e-03</internalNodes>
          <leafValues>
            1.8612362444400787e-01 -7.0679545402526855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 -2.1206033416092396e-03</internalNodes>
          <leafValues>
            -2.7999284863471985e-01 4.4253259897232056e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 986 -5.4553952068090439e-03</internalNodes>
          <leafValues>
            1.6921785473823547e-01 -6.8836405873298645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 987 -4.8271771520376205e-03</internalNodes>
          <leafValues>
            2.2468610107898712e-01 -4.9681469798088074e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 988 7.2776973247528076e-03</internalNodes>
          <leafValues>
            -4.1508033871650696e-02 2.7922689914703369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 989 -8.8259670883417130e-03</internalNodes>
          <leafValues>
            1.7145210504531860e-01 -8.1605188548564911e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 990 1.7053605988621712e-03</internalNodes>
          <leafValues>
            -1.2685713171958923e-01 1.2658984959125519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 991 -2.4411692284047604e-03</internalNodes>
          <leafValues>
            1.7037667334079742e-01 -7.4756540358066559e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 992 2.5657147169113159e-02</internalNodes>
          <leafValues>
            2.8244068846106529e-02 -4.5690554380416870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 993 -5.0206640735268593e-03</internalNodes>
          <leafValues>
            2.7739503979682922e-01 -4.3287467211484909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 994 -7.8430282883346081e-04</internalNodes>
          <leafValues>
            1.3422544300556183e-01 -8.8442467153072357e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 995 -2.0671080797910690e-02</internalNodes>
          <leafValues>
            -3.2752248644828796e-01 3.5304408520460129e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 996 4.3140724301338196e-03</internalNodes>
          <leafValues>
            -8.7933368980884552e-02 1.4416401088237762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 9.0608913451433182e-03</internalNodes>
          <leafValues>
            4.7326777130365372e-02 -2.6562231779098511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 998 -1.9784327596426010e-02</internalNodes>
          <leafValues>
            -4.5967102050781250e-01 2.3153498768806458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -2.4434565566480160e-03</internalNodes>
          <leafValues>
            1.7081932723522186e-01 -9.4683825969696045e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 999 2.9602837748825550e-03</internalNodes>
          <leafValues>
            2.7667110785841942e-02 -4.3995097279548645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1000 -7.0294126868247986e-02</internalNodes>
          <leafValues>
            -4.1896554827690125e-01 3.0139874666929245e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 8.7065808475017548e-03</internalNodes>
          <leafValues>
            -6.5392367541790009e-02 2.4159610271453857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 -7.4730557389557362e-03</internalNodes>
          <leafValues>
            1.7050039768218994e-01 -6.8096496164798737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1002 -3.9520137943327427e-03</internalNodes>
          <leafValues>
            2.7417704463005066e-01 -3.9854798465967178e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1003 1.5798091189935803e-03</internalNodes>
          <leafValues>
            -4.7932505607604980e-02 2.2920116782188416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1004 -1.9253799319267273e-01</internalNodes>
          <leafValues>
            2.6411280035972595e-01 -5.0288762897253036e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1005 -8.4871873259544373e-03</internalNodes>
          <leafValues>
            1.0877765715122223e-01 -1.6937704384326935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1006 -1.2831775844097137e-01</internalNodes>
          <leafValues>
            1.0151718556880951e-01 -1.4814676344394684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1007 1.5394137240946293e-02</internalNodes>
          <leafValues>
            -8.7914936244487762e-02 2.5161674618721008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1008 5.0026938319206238e-02</internalNodes>
          <leafValues>
            3.9813347160816193e-02 -5.0493162870407104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1009 5.7497653178870678e-03</internalNodes>
          <leafValues>
            -4.7065783292055130e-02 2.7475294470787048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1010 -2.7788851410150528e-02</internalNodes>
          <leafValues>
            1.2131237238645554e-01 -1.3255943357944489e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1011 5.1846988499164581e-03</internalNodes>
          <leafValues>
            -8.4983669221401215e-02 1.5317362546920776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1012 2.2913883440196514e-03</internalNodes>
          <leafValues>
            -1.0002776235342026e-01 1.1327689886093140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1013 -2.7776489034295082e-02</internalNodes>
          <leafValues>
            -5.1887381076812744e-01 3.9900448173284531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 -9.8097398877143860e-02</internalNodes>
          <leafValues>
            -3.7372994422912598e-01 3.2533407211303711e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1015 1.6394963487982750e-02</internalNodes>
          <leafValues>
            -7.6943516731262207e-02 1.5527907013893127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1016 9.1532561928033829e-03</internalNodes>
          <leafValues>
            -5.9241436421871185e-02 2.4228249490261078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1017 -4.4502951204776764e-02</internalNodes>
          <leafValues>
            1.0390840470790863e-01 -1.3807497918605804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 -5.5155307054519653e-01</internalNodes>
          <leafValues>
            -8.3111608028411865e-01 1.5902768820524216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1019 -1.9418896408751607e-03</internalNodes>
          <leafValues>
            1.3319966197013855e-01 -9.5544412732124329e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1020 6.3361185602843761e-03</internalNodes>
          <leafValues>
            -5.7576719671487808e-02 2.5061899423599243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1021 -2.3090913891792297e-03</internalNodes>
          <leafValues>
            -3.3675384521484375e-01 4.1723880916833878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1022 -1.3347858563065529e-02</internalNodes>
          <leafValues>
            -2.7199682593345642e-01 4.7782864421606064e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1023 1.1123837903141975e-02</internalNodes>
          <leafValues>
            -3.7183057516813278e-02 3.9807805418968201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 3.7300708936527371e-04</internalNodes>
          <leafValues>
            -1.2165028601884842e-01 1.1389375478029251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1025 -1.8607608508318663e-03</internalNodes>
          <leafValues>
            2.1114656329154968e-01 -6.6669628024101257e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 -4.7015650197863579e-03</internalNodes>
          <leafValues>
            2.9984292387962341e-01 -3.8792386651039124e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1027 -4.2593095451593399e-02</internalNodes>
          <leafValues>
            -5.3769195079803467e-01 2.3434856906533241e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1028 3.4867495298385620e-02</internalNodes>
          <leafValues>
            1.6455477103590965e-02 -6.0009449720382690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -3.0660717748105526e-03</internalNodes>
          <leafValues>
            1.6144542396068573e-01 -8.1545032560825348e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1029 -1.7506066942587495e-03</internalNodes>
          <leafValues>
            -2.1394756436347961e-01 7.6213382184505463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1030 -2.3252265527844429e-03</internalNodes>
          <leafValues>
            -3.0679035186767578e-01 3.7542439997196198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1031 2.0824410021305084e-03</internalNodes>
          <leafValues>
            -9.6278950572013855e-02 1.4981308579444885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1032 2.6867266744375229e-02</internalNodes>
          <leafValues>
            -4.3959032744169235e-02 2.9286697506904602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -3.0255937017500401e-03</internalNodes>
          <leafValues>
            3.3158859610557556e-01 -3.7257395684719086e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1033 9.7480174154043198e-03</internalNodes>
          <leafValues>
            -3.1919863075017929e-02 3.5466125607490540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1034 -2.4875882081687450e-03</internalNodes>
          <leafValues>
            -2.5151839852333069e-01 4.1358474642038345e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1035 2.1841328125447035e-03</internalNodes>
          <leafValues>
            -4.9347687512636185e-02 2.6844781637191772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1036 1.0658742859959602e-02</internalNodes>
          <leafValues>
            -9.3346379697322845e-02 1.3537132740020752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1037 -4.2039565742015839e-03</internalNodes>
          <leafValues>
            1.5736921131610870e-01 -9.2675544321537018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1038 3.2070495188236237e-02</internalNodes>
          <leafValues>
            -4.7079976648092270e-02 2.6505732536315918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1039 2.8007965534925461e-02</internalNodes>
          <leafValues>
            3.9836350828409195e-02 -2.9310801625251770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1040 3.9591947570443153e-03</internalNodes>
          <leafValues>
            -5.9377711266279221e-02 2.3876169323921204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1041 -4.2789600789546967e-02</internalNodes>
          <leafValues>
            4.2280054092407227e-01 -3.3836636692285538e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1042 5.2030524238944054e-03</internalNodes>
          <leafValues>
            -5.6959677487611771e-02 1.9432386755943298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 -3.1316451728343964e-02</internalNodes>
          <leafValues>
            -4.3497422337532043e-01 3.1930532306432724e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1044 -3.4816399216651917e-02</internalNodes>
          <leafValues>
            -4.5313712954521179e-01 2.6612848043441772e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1045 2.5692213326692581e-02</internalNodes>
          <leafValues>
            2.1498931571841240e-02 -4.7928369045257568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1046 -4.8279397189617157e-02</internalNodes>
          <leafValues>
            1.2988665699958801e-01 -9.5451325178146362e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 1.0543859563767910e-02</internalNodes>
          <leafValues>
            -3.3010389655828476e-02 3.7608227133750916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1047 -1.3538017868995667e-02</internalNodes>
          <leafValues>
            2.3758608102798462e-01 -5.4048974066972733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1048 -3.6076074466109276e-03</internalNodes>
          <leafValues>
            -3.8667991757392883e-01 3.4791793674230576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1049 -8.3433404564857483e-02</internalNodes>
          <leafValues>
            -5.2083122730255127e-01 2.5291291996836662e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1050 -5.0306655466556549e-03</internalNodes>
          <leafValues>
            -3.0470323562622070e-01 3.9491273462772369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1051 3.4281541593372822e-03</internalNodes>
          <leafValues>
            -1.0749704390764236e-01 1.1150275915861130e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1052 9.0064812684431672e-04</internalNodes>
          <leafValues>
            -6.7063972353935242e-02 1.8259981274604797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1053 6.3231624662876129e-03</internalNodes>
          <leafValues>
            4.5421417802572250e-02 -2.5112766027450562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1054 1.2039252556860447e-02</internalNodes>
          <leafValues>
            -5.2623834460973740e-02 2.1195288002490997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 -9.9632621277123690e-04</internalNodes>
          <leafValues>
            8.7959669530391693e-02 -1.3757854700088501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 6.1760358512401581e-03</internalNodes>
          <leafValues>
            4.7563210129737854e-02 -2.5245895981788635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1057 3.1395114958286285e-02</internalNodes>
          <leafValues>
            3.9310142397880554e-02 -2.7804377675056458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 1.5993665903806686e-02</internalNodes>
          <leafValues>
            -5.1441516727209091e-02 2.2589795291423798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 -2.4564326740801334e-03</internalNodes>
          <leafValues>
            2.7371108531951904e-01 -5.8457266539335251e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1059 -1.5760848764330149e-03</internalNodes>
          <leafValues>
            1.4036241173744202e-01 -8.3959147334098816e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1060 -9.3191275373101234e-03</internalNodes>
          <leafValues>
            -3.1631389260292053e-01 3.9747595787048340e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1061 1.3112798333168030e-02</internalNodes>
          <leafValues>
            -6.7539550364017487e-02 1.7280627787113190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1062 3.2556913793087006e-02</internalNodes>
          <leafValues>
            -4.7888129949569702e-02 3.5786300897598267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1063 5.9328354895114899e-02</internalNodes>
          <leafValues>
            5.2264112979173660e-02 -2.8736287355422974e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 11 -->
    <_>
      <maxWeakCount>240</maxWeakCount>
      <stageThreshold>-8.1504839658737183e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1064 5.3243231028318405e-02</internalNodes>
          <leafValues>
            4.0601393580436707e-01 7.2140556573867798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 6.0282181948423386e-03</internalNodes>
          <leafValues>
            -1.5430118888616562e-02 4.3122646212577820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1065 5.2588763646781445e-03</internalNodes>
          <leafValues>
            -1.8891081213951111e-01 1.8918490409851074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 -6.6454727202653885e-03</internalNodes>
          <leafValues>
            6.1559438705444336e-02 -3.2522669434547424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1067 -4.1804742068052292e-03</internalNodes>
          <leafValues>
            -4.6184137463569641e-01 7.3084540665149689e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1068 9.9096566438674927e-02</internalNodes>
          <leafValues>
            -6.0169521719217300e-02 4.1770178079605103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1069 -7.0065021514892578e-02</internalNodes>
          <leafValues>
            1.7311698198318481e-01 -1.7662252485752106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1070 1.1192073579877615e-03</internalNodes>
          <leafValues>
            6.4667910337448120e-02 -3.4352901577949524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1071 6.6502927802503109e-03</internalNodes>
          <leafValues>
            -2.5725501775741577e-01 9.3436054885387421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 5.5823731236159801e-03</internalNodes>
          <leafValues>
            -7.5289964675903320e-02 3.3475705981254578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1072 -1.6289364546537399e-02</internalNodes>
          <leafValues>
            3.4752923250198364e-01 -6.4543731510639191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 4.2327288538217545e-03</internalNodes>
          <leafValues>
            -9.3959853053092957e-02 2.5785776972770691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1073 3.6140948534011841e-02</internalNodes>
          <leafValues>
            5.7880394160747528e-02 -4.1600260138511658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1074 -4.9426287412643433e-02</internalNodes>
          <leafValues>
            -5.2155047655105591e-01 4.6513240784406662e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1075 -9.0743973851203918e-03</internalNodes>
          <leafValues>
            -4.1242560744285583e-01 4.1100110858678818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1076 -3.5654377192258835e-02</internalNodes>
          <leafValues>
            3.1095126271247864e-01 -6.3854597508907318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1077 -4.4483458623290062e-03</internalNodes>
          <leafValues>
            2.8713977336883545e-01 -7.8420251607894897e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1078 -2.8088134713470936e-03</internalNodes>
          <leafValues>
            -5.0454759597778320e-01 3.7597987800836563e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1079 2.6130376383662224e-02</internalNodes>
          <leafValues>
            -8.9442119002342224e-02 2.4785463511943817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1080 -1.2440865859389305e-02</internalNodes>
          <leafValues>
            2.4060663580894470e-01 -1.1689906567335129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1081 3.1595751643180847e-03</internalNodes>
          <leafValues>
            -9.9193155765533447e-02 1.8249203264713287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -2.2229412570595741e-03</internalNodes>
          <leafValues>
            -3.5422477126121521e-01 4.4581539928913116e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1082 1.3039633631706238e-02</internalNodes>
          <leafValues>
            -8.2098156213760376e-02 2.0632885396480560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 7.6972455717623234e-03</internalNodes>
          <leafValues>
            -6.2066853046417236e-02 2.6847991347312927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -2.0726625807583332e-03</internalNodes>
          <leafValues>
            3.2224786281585693e-01 -4.3505169451236725e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1083 2.5634425692260265e-03</internalNodes>
          <leafValues>
            4.4585421681404114e-02 -3.3425179123878479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 2.5024292990565300e-03</internalNodes>
          <leafValues>
            -4.2930405586957932e-02 3.5021692514419556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1084 -2.3849539458751678e-02</internalNodes>
          <leafValues>
            1.2623864412307739e-01 -1.1034561693668365e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 2.6352748274803162e-02</internalNodes>
          <leafValues>
            -4.8685804009437561e-02 3.3203792572021484e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1085 2.8315555304288864e-02</internalNodes>
          <leafValues>
            -7.7424563467502594e-02 2.0379121601581573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -1.9066231325268745e-02</internalNodes>
          <leafValues>
            3.4274882078170776e-01 -5.8250252157449722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 9.7362790256738663e-03</internalNodes>
          <leafValues>
            -5.7253800332546234e-02 3.2270854711532593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1086 4.7100648283958435e-02</internalNodes>
          <leafValues>
            -4.0260229259729385e-02 3.6569517850875854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1087 9.5341578125953674e-03</internalNodes>
          <leafValues>
            -1.3814528286457062e-01 1.2442366033792496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1088 1.5900353901088238e-03</internalNodes>
          <leafValues>
            5.9455718845129013e-02 -3.0552306771278381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 5.4254382848739624e-03</internalNodes>
          <leafValues>
            -7.7154718339443207e-02 2.3981486260890961e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1089 -4.4679204002022743e-03</internalNodes>
          <leafValues>
            1.9623792171478271e-01 -9.0998694300651550e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1090 -3.6334269680082798e-03</internalNodes>
          <leafValues>
            1.8774783611297607e-01 -8.7797977030277252e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1091 -3.4165484830737114e-03</internalNodes>
          <leafValues>
            -4.6567741036415100e-01 3.4733604639768600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1092 1.1591972783207893e-02</internalNodes>
          <leafValues>
            -7.0407211780548096e-02 2.1508505940437317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1093 -3.6625782959163189e-03</internalNodes>
          <leafValues>
            2.8509643673896790e-01 -5.1312997937202454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1094 3.5675251856446266e-03</internalNodes>
          <leafValues>
            2.7561591938138008e-02 -5.4504132270812988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 -4.4053806923329830e-03</internalNodes>
          <leafValues>
            2.9095339775085449e-01 -5.3570512682199478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1096 -1.3715662062168121e-02</internalNodes>
          <leafValues>
            -7.7403360605239868e-01 2.2314336150884628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1097 -1.8043179064989090e-02</internalNodes>
          <leafValues>
            3.2092243432998657e-01 -5.0421599298715591e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1098 -3.2861346006393433e-01</internalNodes>
          <leafValues>
            -3.8235038518905640e-01 3.4683533012866974e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1099 -1.2974181771278381e-01</internalNodes>
          <leafValues>
            -3.8140544295310974e-01 2.8809884563088417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1100 1.5014858916401863e-02</internalNodes>
          <leafValues>
            3.4061182290315628e-02 -3.6791449785232544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1101 3.7191736046224833e-03</internalNodes>
          <leafValues>
            3.5317167639732361e-02 -3.9025646448135376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1102 -1.3177629560232162e-02</internalNodes>
          <leafValues>
            1.8433463573455811e-01 -6.6509246826171875e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1103 5.1459320820868015e-03</internalNodes>
          <leafValues>
            -7.0991300046443939e-02 1.8466512858867645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1104 -5.1749581471085548e-03</internalNodes>
          <leafValues>
            -2.8585088253021240e-01 4.0333036333322525e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -4.0931971743702888e-03</internalNodes>
          <leafValues>
            2.8177577257156372e-01 -6.3278347253799438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1105 -2.4242259562015533e-02</internalNodes>
          <leafValues>
            -6.2269026041030884e-01 2.6901436969637871e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1106 -1.1821705847978592e-03</internalNodes>
          <leafValues>
            1.6214726865291595e-01 -7.7913939952850342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1107 -4.0814480744302273e-03</internalNodes>
          <leafValues>
            -2.7759039402008057e-01 4.9943249672651291e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1108 3.2995657529681921e-03</internalNodes>
          <leafValues>
            -4.7835629433393478e-02 2.9075932502746582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 6.7259180359542370e-03</internalNodes>
          <leafValues>
            -5.8648351579904556e-02 2.0676416158676147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 1.1760354042053223e-02</internalNodes>
          <leafValues>
            -4.1032470762729645e-02 2.8937408328056335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1110 3.4071229398250580e-02</internalNodes>
          <leafValues>
            -4.2502850294113159e-02 2.6896736025810242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1111 -1.6254628077149391e-02</internalNodes>
          <leafValues>
            -6.7007833719253540e-01 2.0637247711420059e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1112 -4.3539525941014290e-03</internalNodes>
          <leafValues>
            1.1847896873950958e-01 -1.1366175860166550e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1113 4.6037331223487854e-02</internalNodes>
          <leafValues>
            2.0676841959357262e-02 -6.0147333145141602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1114 1.9934745505452156e-03</internalNodes>
          <leafValues>
            -8.1612765789031982e-02 1.4745828509330750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1115 -1.8727665301412344e-03</internalNodes>
          <leafValues>
            1.2754490971565247e-01 -1.0461471229791641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1116 1.4558458328247070e-01</internalNodes>
          <leafValues>
            -4.8751831054687500e-02 4.0693473815917969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1117 -1.2568768579512835e-03</internalNodes>
          <leafValues>
            1.1561875790357590e-01 -1.2136231362819672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1118 -2.8178116306662560e-02</internalNodes>
          <leafValues>
            1.8415054678916931e-01 -6.3745804131031036e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1119 -1.4564581215381622e-01</internalNodes>
          <leafValues>
            1.2204768508672714e-01 -1.3311982154846191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1120 -7.3427416384220123e-02</internalNodes>
          <leafValues>
            -4.4501414895057678e-01 3.2669268548488617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1121 -9.6556320786476135e-03</internalNodes>
          <leafValues>
            -3.4026706218719482e-01 3.4708030521869659e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1122 -9.5695508643984795e-03</internalNodes>
          <leafValues>
            1.6480238735675812e-01 -8.1430010497570038e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1123 5.7218950241804123e-03</internalNodes>
          <leafValues>
            -4.2049452662467957e-02 2.8645706176757812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1124 -1.4933184720575809e-03</internalNodes>
          <leafValues>
            1.6843946278095245e-01 -7.3858596384525299e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1125 -2.6345769874751568e-03</internalNodes>
          <leafValues>
            -2.4083204567432404e-01 5.3870253264904022e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1126 2.4722835049033165e-02</internalNodes>
          <leafValues>
            3.7063803523778915e-02 -4.5069879293441772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1127 2.0526632666587830e-02</internalNodes>
          <leafValues>
            -1.5292267501354218e-01 1.0032516717910767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1128 -9.9506061524152756e-03</internalNodes>
          <leafValues>
            2.5572142004966736e-01 -5.5547434836626053e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1129 6.1105761677026749e-02</internalNodes>
          <leafValues>
            2.1206693723797798e-02 -8.1088459491729736e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1130 -7.2892745956778526e-03</internalNodes>
          <leafValues>
            2.3444479703903198e-01 -6.1191797256469727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1131 -5.3519173525273800e-04</internalNodes>
          <leafValues>
            -1.8769967555999756e-01 5.9790141880512238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1132 1.9515372812747955e-02</internalNodes>
          <leafValues>
            3.8360740989446640e-02 -3.2829523086547852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1133 -1.6102209687232971e-02</internalNodes>
          <leafValues>
            -3.2157322764396667e-01 4.3528389185667038e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1134 3.4587211906909943e-02</internalNodes>
          <leafValues>
            2.1983278915286064e-02 -5.4884403944015503e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 -4.1261874139308929e-03</internalNodes>
          <leafValues>
            2.4740797281265259e-01 -5.0673481076955795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1135 -6.3010388985276222e-03</internalNodes>
          <leafValues>
            1.5157991647720337e-01 -8.4004275500774384e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 -7.4271736666560173e-03</internalNodes>
          <leafValues>
            2.2175626456737518e-01 -6.1166923493146896e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 2.5168813765048981e-02</internalNodes>
          <leafValues>
            -7.2957850992679596e-02 1.5943948924541473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1138 -1.5457444824278355e-02</internalNodes>
          <leafValues>
            -4.9800291657447815e-01 2.3854985833168030e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 7.4152806773781776e-03</internalNodes>
          <leafValues>
            -6.8869292736053467e-02 1.8269166350364685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1139 3.3485021442174911e-02</internalNodes>
          <leafValues>
            -5.0093010067939758e-02 2.5992268323898315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 4.0551824495196342e-03</internalNodes>
          <leafValues>
            4.2527921497821808e-02 -3.2427564263343811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -3.4263087436556816e-03</internalNodes>
          <leafValues>
            2.4198201298713684e-01 -4.7472726553678513e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1140 -3.5385871306061745e-03</internalNodes>
          <leafValues>
            -3.5941168665885925e-01 3.7700716406106949e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1141 1.1084771249443293e-03</internalNodes>
          <leafValues>
            -1.5027841925621033e-01 7.6125212013721466e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1142 1.6225172206759453e-02</internalNodes>
          <leafValues>
            -9.4581559300422668e-02 1.2132742255926132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1143 -4.8368863761425018e-02</internalNodes>
          <leafValues>
            -4.2425486445426941e-01 3.0689664185047150e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1144 2.1599194034934044e-02</internalNodes>
          <leafValues>
            -5.7617250829935074e-02 2.0638146996498108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1145 2.6527517475187778e-03</internalNodes>
          <leafValues>
            -3.8087092339992523e-02 3.0345436930656433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1146 2.0651940722018480e-03</internalNodes>
          <leafValues>
            3.8807399570941925e-02 -3.2729288935661316e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 -4.8566105961799622e-01</internalNodes>
          <leafValues>
            -7.5138491392135620e-01 1.3679010793566704e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1148 -3.4848884679377079e-03</internalNodes>
          <leafValues>
            1.9615700840950012e-01 -5.9832397848367691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1149 -2.6377741247415543e-02</internalNodes>
          <leafValues>
            -4.3642958998680115e-01 2.5695025920867920e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1150 1.4102421700954437e-02</internalNodes>
          <leafValues>
            -1.2432601302862167e-01 8.8992677628993988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1151 6.4894249662756920e-03</internalNodes>
          <leafValues>
            -5.2185118198394775e-02 2.5503957271575928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1152 -1.7385942861437798e-02</internalNodes>
          <leafValues>
            -3.9810803532600403e-01 3.2667279243469238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1153 -4.7805337235331535e-03</internalNodes>
          <leafValues>
            -2.2979421913623810e-01 4.6041972935199738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1154 3.1366418115794659e-03</internalNodes>
          <leafValues>
            2.4490701034665108e-02 -4.0244296193122864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1155 3.6844439804553986e-02</internalNodes>
          <leafValues>
            2.4520708248019218e-02 -3.7989607453346252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1156 -8.8321603834629059e-03</internalNodes>
          <leafValues>
            -3.0398499965667725e-01 3.0382899567484856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1157 -1.5610355883836746e-02</internalNodes>
          <leafValues>
            2.2966252267360687e-01 -4.5003622770309448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1158 -1.9698464311659336e-03</internalNodes>
          <leafValues>
            1.7662493884563446e-01 -6.0824979096651077e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1159 6.9761415943503380e-04</internalNodes>
          <leafValues>
            -1.0827193409204483e-01 1.7715574800968170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1160 8.3911716938018799e-02</internalNodes>
          <leafValues>
            -3.7351138889789581e-02 3.0136737227439880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 2.6298989541828632e-03</internalNodes>
          <leafValues>
            3.1334906816482544e-02 -3.3299851417541504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1162 -4.1175996884703636e-03</internalNodes>
          <leafValues>
            -3.3052998781204224e-01 3.2207243144512177e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1163 4.3428409844636917e-03</internalNodes>
          <leafValues>
            -4.4465336948633194e-02 3.0822449922561646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1164 9.5984037034213543e-04</internalNodes>
          <leafValues>
            -6.1726942658424377e-02 1.6106238961219788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1165 8.1554353237152100e-03</internalNodes>
          <leafValues>
            3.0021438375115395e-02 -3.6953106522560120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1166 -4.2105980217456818e-02</internalNodes>
          <leafValues>
            -3.5244563221931458e-01 2.9162654653191566e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1167 -2.8850063681602478e-03</internalNodes>
          <leafValues>
            1.8236991763114929e-01 -5.8080330491065979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1168 -9.7037693485617638e-03</internalNodes>
          <leafValues>
            2.0800563693046570e-01 -5.3688202053308487e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1169 1.4523662393912673e-03</internalNodes>
          <leafValues>
            5.1810517907142639e-02 -2.0486748218536377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 8.0182701349258423e-03</internalNodes>
          <leafValues>
            -5.5110834538936615e-02 1.9398632645606995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1171 -2.4158908054232597e-03</internalNodes>
          <leafValues>
            -2.6151451468467712e-01 4.2540773749351501e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1172 -1.1925047263503075e-02</internalNodes>
          <leafValues>
            -3.9366337656974792e-01 3.1557671725749969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1173 2.9196925461292267e-02</internalNodes>
          <leafValues>
            -4.6875219792127609e-02 2.6155751943588257e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1174 2.3447908461093903e-02</internalNodes>
          <leafValues>
            -4.1846819221973419e-02 2.7003228664398193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1175 1.2966132722795010e-02</internalNodes>
          <leafValues>
            -5.9614416211843491e-02 1.9242991507053375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1176 -1.3395870104432106e-02</internalNodes>
          <leafValues>
            2.8640741109848022e-01 -4.2712815105915070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1177 3.5207611508667469e-03</internalNodes>
          <leafValues>
            4.8519644886255264e-02 -2.5801214575767517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1178 -3.6626863293349743e-03</internalNodes>
          <leafValues>
            2.0047332346439362e-01 -5.9590898454189301e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1179 -5.8453353121876717e-03</internalNodes>
          <leafValues>
            1.8976141512393951e-01 -7.3509708046913147e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1180 2.0156274549663067e-03</internalNodes>
          <leafValues>
            -7.8696422278881073e-02 1.5352141857147217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1181 5.1480541005730629e-03</internalNodes>
          <leafValues>
            -6.4517065882682800e-02 1.8138781189918518e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1182 3.6517664790153503e-02</internalNodes>
          <leafValues>
            3.1990915536880493e-02 -3.4631028771400452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1183 -3.8502658717334270e-03</internalNodes>
          <leafValues>
            1.6886767745018005e-01 -6.7469164729118347e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1184 -1.8217860488221049e-03</internalNodes>
          <leafValues>
            -2.1532654762268066e-01 4.8992790281772614e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1185 1.7613936215639114e-02</internalNodes>
          <leafValues>
            3.1290572136640549e-02 -3.0974334478378296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1186 1.4525663107633591e-02</internalNodes>
          <leafValues>
            -4.3660573661327362e-02 2.6867642998695374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1187 1.5298963990062475e-03</internalNodes>
          <leafValues>
            3.6660403013229370e-02 -2.8487980365753174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1188 -1.1331364512443542e-03</internalNodes>
          <leafValues>
            1.0137843340635300e-01 -1.1673304438591003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1189 -4.0525975637137890e-03</internalNodes>
          <leafValues>
            1.4136536419391632e-01 -7.5660265982151031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1190 -5.6239873170852661e-01</internalNodes>
          <leafValues>
            4.4951155781745911e-01 -2.2019183263182640e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 -2.7538102120161057e-02</internalNodes>
          <leafValues>
            3.2650241255760193e-01 -3.3962242305278778e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1192 -4.0053911507129669e-03</internalNodes>
          <leafValues>
            1.1956134438514709e-01 -9.2042416334152222e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1193 7.7278718352317810e-02</internalNodes>
          <leafValues>
            1.9490959122776985e-02 -4.9731469154357910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1194 -1.2983083724975586e-03</internalNodes>
          <leafValues>
            9.7804769873619080e-02 -1.0397267341613770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1195 9.4518117839470506e-04</internalNodes>
          <leafValues>
            -5.7960011065006256e-02 1.8284226953983307e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1192 -3.4979000687599182e-02</internalNodes>
          <leafValues>
            -3.3058789372444153e-01 3.1890988349914551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1196 4.7307680360972881e-03</internalNodes>
          <leafValues>
            -7.2018742561340332e-02 1.6443060338497162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 1.6019638860598207e-03</internalNodes>
          <leafValues>
            -6.1827830970287323e-02 1.6399399936199188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1198 -4.0770281339064240e-04</internalNodes>
          <leafValues>
            9.4799071550369263e-02 -1.1934691667556763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1199 1.8807657063007355e-02</internalNodes>
          <leafValues>
            -3.0969122424721718e-02 3.4674760699272156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1200 -2.0267637073993683e-01</internalNodes>
          <leafValues>
            -7.7665781974792480e-01 2.0254069939255714e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1201 -1.8816724419593811e-01</internalNodes>
          <leafValues>
            2.1228337287902832e-01 -6.1904270201921463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1202 -4.2190542444586754e-03</internalNodes>
          <leafValues>
            2.2995427250862122e-01 -5.0165958702564240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1203 -7.5714178383350372e-03</internalNodes>
          <leafValues>
            3.7880110740661621e-01 -2.5833157822489738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1204 1.3799518346786499e-03</internalNodes>
          <leafValues>
            3.9300821721553802e-02 -3.8111680746078491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1205 -8.0831386148929596e-02</internalNodes>
          <leafValues>
            1.3348223268985748e-01 -8.5000813007354736e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1206 9.2348977923393250e-03</internalNodes>
          <leafValues>
            -6.2020376324653625e-02 1.9116601347923279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1207 -4.9776304513216019e-02</internalNodes>
          <leafValues>
            2.9617545008659363e-01 -3.3865973353385925e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1208 1.2353737838566303e-03</internalNodes>
          <leafValues>
            2.8546715155243874e-02 -3.7425607442855835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1209 -3.1657274812459946e-03</internalNodes>
          <leafValues>
            2.4470359086990356e-01 -4.5862983912229538e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1210 -4.8246341757476330e-03</internalNodes>
          <leafValues>
            2.8383746743202209e-01 -3.5234045237302780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1211 -1.3033468276262283e-02</internalNodes>
          <leafValues>
            2.2189939022064209e-01 -5.8838039636611938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1212 -1.2927247211337090e-02</internalNodes>
          <leafValues>
            -5.3222239017486572e-01 1.9350850954651833e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1213 -5.6856451556086540e-03</internalNodes>
          <leafValues>
            1.3765668869018555e-01 -7.2872504591941833e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1214 -1.5223787166178226e-02</internalNodes>
          <leafValues>
            1.7570038139820099e-01 -6.2983311712741852e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1215 8.6571825668215752e-03</internalNodes>
          <leafValues>
            -6.3655555248260498e-02 1.5133227407932281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1216 3.6993715912103653e-03</internalNodes>
          <leafValues>
            -3.4846283495426178e-02 2.8591802716255188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1217 1.0658757761120796e-02</internalNodes>
          <leafValues>
            3.8418244570493698e-02 -2.4322791397571564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1218 1.8000368727371097e-03</internalNodes>
          <leafValues>
            -1.1016977578401566e-01 1.5176537632942200e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1219 -8.2691237330436707e-03</internalNodes>
          <leafValues>
            4.3986755609512329e-01 -2.9663819819688797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1220 1.2216131389141083e-01</internalNodes>
          <leafValues>
            2.4749090895056725e-02 -4.4512182474136353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1221 6.8962555378675461e-03</internalNodes>
          <leafValues>
            4.1784096509218216e-02 -2.5333356857299805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1222 1.4262206852436066e-01</internalNodes>
          <leafValues>
            1.7198903486132622e-02 -5.6475365161895752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1223 3.3297948539257050e-02</internalNodes>
          <leafValues>
            -3.9454739540815353e-02 2.7028164267539978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1224 -2.4696348235011101e-02</internalNodes>
          <leafValues>
            1.3179466128349304e-01 -8.4813982248306274e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1225 1.4744321815669537e-02</internalNodes>
          <leafValues>
            3.2531607896089554e-02 -3.3609786629676819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1226 1.4208514243364334e-02</internalNodes>
          <leafValues>
            1.8670000135898590e-02 -5.3711855411529541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1227 1.2161138001829386e-03</internalNodes>
          <leafValues>
            -1.1235577613115311e-01 1.0777940601110458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1228 4.1410673409700394e-02</internalNodes>
          <leafValues>
            2.7590844780206680e-02 -3.5807073116302490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 -9.6583046019077301e-02</internalNodes>
          <leafValues>
            4.7958448529243469e-01 -2.2268608212471008e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1230 -2.8870120644569397e-02</internalNodes>
          <leafValues>
            1.0051081329584122e-01 -1.2662068009376526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1231 2.6116347312927246e-01</internalNodes>
          <leafValues>
            2.3802142590284348e-02 -4.4196334481239319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1232 2.5625284761190414e-03</internalNodes>
          <leafValues>
            -4.9774248152971268e-02 1.8664766848087311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1233 -8.4183702711015940e-04</internalNodes>
          <leafValues>
            1.5809912979602814e-01 -5.9971906244754791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1234 -1.4537265524268150e-03</internalNodes>
          <leafValues>
            -2.4552434682846069e-01 3.9289936423301697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1235 -3.3699583262205124e-02</internalNodes>
          <leafValues>
            -5.0744581222534180e-01 1.9106572493910789e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1236 -8.8895135559141636e-04</internalNodes>
          <leafValues>
            1.3842339813709259e-01 -8.3878785371780396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1237 6.7032519727945328e-03</internalNodes>
          <leafValues>
            3.6525558680295944e-02 -2.7129086852073669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 1.6611937899142504e-03</internalNodes>
          <leafValues>
            -7.5661264359951019e-02 1.2916541099548340e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1239 4.0088281966745853e-03</internalNodes>
          <leafValues>
            4.4412277638912201e-02 -2.0605558156967163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1240 -5.0530345179140568e-03</internalNodes>
          <leafValues>
            2.3093040287494659e-01 -5.0062105059623718e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1241 -2.4835420772433281e-03</internalNodes>
          <leafValues>
            3.0844062566757202e-01 -4.3219350278377533e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1242 6.5385992638766766e-04</internalNodes>
          <leafValues>
            -1.1829604208469391e-01 1.0844896733760834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1243 -2.8035677969455719e-02</internalNodes>
          <leafValues>
            -7.9599958658218384e-01 1.2516561895608902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1244 -1.4124386012554169e-02</internalNodes>
          <leafValues>
            -4.6304783225059509e-01 2.1823730319738388e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1245 5.6696552783250809e-03</internalNodes>
          <leafValues>
            3.2387800514698029e-02 -3.5590633749961853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1246 -2.9974319040775299e-03</internalNodes>
          <leafValues>
            1.5787079930305481e-01 -6.4655154943466187e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1247 -6.0916172515135258e-05</internalNodes>
          <leafValues>
            -1.5035869181156158e-01 9.3561992049217224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1248 -4.1711195372045040e-03</internalNodes>
          <leafValues>
            -4.0837198495864868e-01 2.5078404694795609e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1249 -1.5356615185737610e-03</internalNodes>
          <leafValues>
            1.1837925761938095e-01 -8.7359271943569183e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1250 -6.7704007029533386e-02</internalNodes>
          <leafValues>
            2.0583292841911316e-01 -6.3916921615600586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1251 7.1067251265048981e-03</internalNodes>
          <leafValues>
            -5.9418104588985443e-02 1.9257873296737671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1252 -8.8852178305387497e-04</internalNodes>
          <leafValues>
            1.2971319258213043e-01 -8.0068409442901611e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1253 -7.3535717092454433e-04</internalNodes>
          <leafValues>
            1.1947974562644958e-01 -8.1382595002651215e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1254 1.6821101307868958e-02</internalNodes>
          <leafValues>
            -3.5170968621969223e-02 2.7888673543930054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1255 2.3128997534513474e-02</internalNodes>
          <leafValues>
            -4.4969320297241211e-02 2.2538360953330994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1256 -1.9127868581563234e-03</internalNodes>
          <leafValues>
            -5.3816205263137817e-01 2.3764563724398613e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1257 5.0120498053729534e-03</internalNodes>
          <leafValues>
            -6.2117483466863632e-02 1.9217319786548615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1258 -2.0330450497567654e-03</internalNodes>
          <leafValues>
            2.1648181974887848e-01 -6.2509790062904358e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1259 -1.9716164097189903e-03</internalNodes>
          <leafValues>
            -2.2421225905418396e-01 5.2533861249685287e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1260 -1.5603541396558285e-04</internalNodes>
          <leafValues>
            -1.6361112892627716e-01 7.4342533946037292e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 1.9685989245772362e-03</internalNodes>
          <leafValues>
            -4.4629994779825211e-02 2.6445773243904114e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 -7.3494680691510439e-04</internalNodes>
          <leafValues>
            1.7475645244121552e-01 -6.7152068018913269e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1262 1.3323448598384857e-02</internalNodes>
          <leafValues>
            4.7573193907737732e-02 -2.1047981083393097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1263 -4.5137032866477966e-03</internalNodes>
          <leafValues>
            1.3919687271118164e-01 -7.3057182133197784e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1264 -2.2762881126254797e-03</internalNodes>
          <leafValues>
            1.2180887162685394e-01 -1.4812013506889343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1265 4.3932341039180756e-02</internalNodes>
          <leafValues>
            -8.3302780985832214e-02 2.0234049856662750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1266 -2.0550247281789780e-02</internalNodes>
          <leafValues>
            3.2333272695541382e-01 -3.8970235735177994e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1267 -7.8273778781294823e-03</internalNodes>
          <leafValues>
            7.2665125131607056e-02 -2.2596147656440735e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1268 -1.7431622371077538e-02</internalNodes>
          <leafValues>
            -4.5561161637306213e-01 2.0880302414298058e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1269 1.5767917037010193e-02</internalNodes>
          <leafValues>
            -5.6613914668560028e-02 1.9879628717899323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 -2.5179810822010040e-02</internalNodes>
          <leafValues>
            -2.6583889126777649e-01 4.3936558067798615e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1271 -1.6787450294941664e-03</internalNodes>
          <leafValues>
            1.0765392333269119e-01 -1.0780349373817444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1272 1.0975645855069160e-03</internalNodes>
          <leafValues>
            -1.0550481081008911e-01 1.5207587182521820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 -2.3111416958272457e-03</internalNodes>
          <leafValues>
            1.3775102794170380e-01 -7.1919254958629608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1274 -6.0440520755946636e-03</internalNodes>
          <leafValues>
            2.0608815550804138e-01 -4.9319904297590256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1275 -1.2450986541807652e-03</internalNodes>
          <leafValues>
            1.7640857398509979e-01 -1.0082316398620605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1276 1.6595298051834106e-01</internalNodes>
          <leafValues>
            2.3691667243838310e-02 -5.3970682621002197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1277 -1.4922244008630514e-03</internalNodes>
          <leafValues>
            -2.7938619256019592e-01 4.2574379593133926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1278 -8.7771406397223473e-03</internalNodes>
          <leafValues>
            2.8560119867324829e-01 -4.0468491613864899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1279 1.7197418492287397e-03</internalNodes>
          <leafValues>
            5.5849269032478333e-02 -2.9412797093391418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1280 -3.1892109662294388e-02</internalNodes>
          <leafValues>
            -3.0427405238151550e-01 4.0984787046909332e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1281 1.4607966877520084e-02</internalNodes>
          <leafValues>
            6.7687943577766418e-02 -2.2095581889152527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1282 3.7114746868610382e-02</internalNodes>
          <leafValues>
            1.8986333161592484e-02 -6.9261401891708374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1283 3.0456585809588432e-02</internalNodes>
          <leafValues>
            -1.0737483203411102e-01 1.0080697387456894e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1284 -8.2251820713281631e-03</internalNodes>
          <leafValues>
            2.9269155859947205e-01 -4.5524030923843384e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 12 -->
    <_>
      <maxWeakCount>249</maxWeakCount>
      <stageThreshold>-7.7259749174118042e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1285 3.4446294885128736e-03</internalNodes>
          <leafValues>
            6.1644506454467773e-01 2.0172201097011566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1286 -7.6057268306612968e-03</internalNodes>
          <leafValues>
            3.2555031776428223e-01 -9.1856099665164948e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 5.0914105959236622e-03</internalNodes>
          <leafValues>
            -9.9693000316619873e-02 4.0403875708580017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1287 -1.0307841002941132e-02</internalNodes>
          <leafValues>
            2.6890453696250916e-01 -1.6822771728038788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1288 -4.3014702387154102e-03</internalNodes>
          <leafValues>
            1.5427130460739136e-01 -2.1567492187023163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1289 -2.1732039749622345e-03</internalNodes>
          <leafValues>
            -4.9716737866401672e-01 8.5560865700244904e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1290 -2.9649268835783005e-02</internalNodes>
          <leafValues>
            3.6243146657943726e-01 -8.0802313983440399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1291 -8.2301422953605652e-03</internalNodes>
          <leafValues>
            7.7834069728851318e-02 -2.5858139991760254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1292 4.5654531568288803e-03</internalNodes>
          <leafValues>
            6.1294801533222198e-02 -4.2996984720230103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1293 2.0556658506393433e-02</internalNodes>
          <leafValues>
            -1.0952094197273254e-01 2.0321555435657501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1294 -5.0757385790348053e-02</internalNodes>
          <leafValues>
            -4.7825771570205688e-01 4.1464503854513168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1295 1.1972862994298339e-03</internalNodes>
          <leafValues>
            -1.2296776473522186e-01 1.7212073504924774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1296 1.6091889701783657e-03</internalNodes>
          <leafValues>
            -8.6678028106689453e-02 2.4481755495071411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1297 2.0387698896229267e-03</internalNodes>
          <leafValues>
            4.9667507410049438e-02 -4.6437758207321167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1298 1.4304305659607053e-03</internalNodes>
          <leafValues>
            -1.9298776984214783e-01 1.0589034855365753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1299 2.6316363364458084e-02</internalNodes>
          <leafValues>
            7.4420787394046783e-02 -2.8493872284889221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 -5.4761534556746483e-03</internalNodes>
          <leafValues>
            -4.3185043334960938e-01 4.4810894876718521e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1300 -2.1029575727880001e-03</internalNodes>
          <leafValues>
            -3.2944631576538086e-01 5.3097557276487350e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1301 1.1316395364701748e-02</internalNodes>
          <leafValues>
            -6.0302086174488068e-02 3.0315521359443665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1302 -1.4897867105901241e-02</internalNodes>
          <leafValues>
            2.5509017705917358e-01 -8.5148386657238007e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1303 1.2060666456818581e-02</internalNodes>
          <leafValues>
            -7.1219146251678467e-02 2.3706194758415222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1304 -4.9274973571300507e-02</internalNodes>
          <leafValues>
            -3.6876523494720459e-01 7.4090309441089630e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1305 4.0053784847259521e-02</internalNodes>
          <leafValues>
            -4.3412409722805023e-02 4.2070719599723816e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1306 -3.2256603240966797e-02</internalNodes>
          <leafValues>
            -3.0604895949363708e-01 6.1182662844657898e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1307 -4.4854830950498581e-02</internalNodes>
          <leafValues>
            1.2684735655784607e-01 -1.1773799359798431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1308 -1.2179160490632057e-02</internalNodes>
          <leafValues>
            1.3880752027034760e-01 -1.2034886330366135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1309 2.3063215613365173e-01</internalNodes>
          <leafValues>
            -5.8153420686721802e-02 3.0932733416557312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1310 -4.5782336965203285e-03</internalNodes>
          <leafValues>
            -2.9706341028213501e-01 4.9800038337707520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1311 -7.0399753749370575e-03</internalNodes>
          <leafValues>
            9.9186077713966370e-02 -1.6887882351875305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 1.0229496285319328e-02</internalNodes>
          <leafValues>
            -5.2892275154590607e-02 3.2832512259483337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1312 4.9985637888312340e-03</internalNodes>
          <leafValues>
            -8.1871584057807922e-02 1.8726788461208344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1313 -4.7688139602541924e-03</internalNodes>
          <leafValues>
            2.9744347929954529e-01 -4.9861107021570206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1314 -4.8392824828624725e-03</internalNodes>
          <leafValues>
            1.8608160316944122e-01 -6.8704247474670410e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1315 -2.9198113828897476e-02</internalNodes>
          <leafValues>
            -3.7502768635749817e-01 3.5776715725660324e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1316 -4.0495726279914379e-03</internalNodes>
          <leafValues>
            -2.4088156223297119e-01 5.4482348263263702e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1317 9.2167481780052185e-03</internalNodes>
          <leafValues>
            -4.1203003376722336e-02 3.7573841214179993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1318 3.5204854793846607e-03</internalNodes>
          <leafValues>
            -5.4792314767837524e-02 2.4935705959796906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 -2.4532920215278864e-03</internalNodes>
          <leafValues>
            -3.4865680336952209e-01 4.1289560496807098e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 -9.6859261393547058e-03</internalNodes>
          <leafValues>
            1.6976088285446167e-01 -7.3596440255641937e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1321 1.9299548584967852e-03</internalNodes>
          <leafValues>
            -1.5518970787525177e-01 9.3726284801959991e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1322 -2.7616587467491627e-03</internalNodes>
          <leafValues>
            1.9915537536144257e-01 -9.9200226366519928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 -5.4847439751029015e-03</internalNodes>
          <leafValues>
            1.2310772389173508e-01 -9.9969439208507538e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1323 2.3705163039267063e-03</internalNodes>
          <leafValues>
            -8.9145556092262268e-02 1.9105488061904907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -6.5683471038937569e-03</internalNodes>
          <leafValues>
            2.3457583785057068e-01 -5.2518814802169800e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1324 3.2738830894231796e-02</internalNodes>
          <leafValues>
            3.7169855087995529e-02 -3.3539649844169617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1325 1.5592116396874189e-03</internalNodes>
          <leafValues>
            3.2672304660081863e-02 -4.8216909170150757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1326 3.7396564148366451e-03</internalNodes>
          <leafValues>
            -9.6201822161674500e-02 1.7958748340606689e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 -6.2474990263581276e-03</internalNodes>
          <leafValues>
            3.1703883409500122e-01 -5.0531186163425446e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1327 -5.2854400128126144e-03</internalNodes>
          <leafValues>
            1.5559203922748566e-01 -8.7770201265811920e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1328 1.8665928393602371e-02</internalNodes>
          <leafValues>
            -6.3340961933135986e-02 2.0076313614845276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1329 -1.3691760599613190e-02</internalNodes>
          <leafValues>
            2.4774403870105743e-01 -4.9518510699272156e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1330 -4.3460587039589882e-03</internalNodes>
          <leafValues>
            -2.2169357538223267e-01 5.3400225937366486e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1331 5.9115374460816383e-03</internalNodes>
          <leafValues>
            3.1060500070452690e-02 -3.3757287263870239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1332 -3.0947169288992882e-03</internalNodes>
          <leafValues>
            2.0309729874134064e-01 -6.5225318074226379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 5.1876204088330269e-03</internalNodes>
          <leafValues>
            -4.1340123862028122e-02 3.4992721676826477e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1333 -1.9500251859426498e-02</internalNodes>
          <leafValues>
            1.7329767346382141e-01 -8.3074383437633514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1334 -1.1192104965448380e-01</internalNodes>
          <leafValues>
            3.2752761244773865e-01 -5.3653154522180557e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1335 1.8471281975507736e-02</internalNodes>
          <leafValues>
            -4.5343153178691864e-02 2.8876885771751404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1336 -9.4055682420730591e-03</internalNodes>
          <leafValues>
            -3.8062974810600281e-01 3.4875821322202682e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1337 -4.6038024127483368e-02</internalNodes>
          <leafValues>
            2.1791316568851471e-01 -7.5885377824306488e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1338 1.0903446003794670e-02</internalNodes>
          <leafValues>
            -6.4317688345909119e-02 1.5622845292091370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1339 -6.6063970327377319e-02</internalNodes>
          <leafValues>
            -5.3847926855087280e-01 2.8209811076521873e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1340 2.5747034233063459e-03</internalNodes>
          <leafValues>
            -8.3145059645175934e-02 1.8614423274993896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1341 1.4987261034548283e-02</internalNodes>
          <leafValues>
            3.6717157810926437e-02 -2.5428631901741028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1342 -5.1738768815994263e-03</internalNodes>
          <leafValues>
            1.1026014387607574e-01 -9.6114985644817352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1343 -6.3904002308845520e-02</internalNodes>
          <leafValues>
            -5.7375538349151611e-01 1.8847316503524780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1344 4.1014524176716805e-03</internalNodes>
          <leafValues>
            -1.0212623327970505e-01 1.4627508819103241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1345 -4.1580520570278168e-02</internalNodes>
          <leafValues>
            2.8324794769287109e-01 -4.3661728501319885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1346 1.1952632106840611e-02</internalNodes>
          <leafValues>
            -5.8292649686336517e-02 2.1468557417392731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1347 -4.6160027384757996e-02</internalNodes>
          <leafValues>
            1.2646527588367462e-01 -1.0452452301979065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1348 1.7778952606022358e-03</internalNodes>
          <leafValues>
            2.4418234825134277e-02 -4.5152106881141663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1349 3.0196955427527428e-02</internalNodes>
          <leafValues>
            2.8988029807806015e-02 -3.3227056264877319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1350 2.4050235748291016e-02</internalNodes>
          <leafValues>
            2.3521088063716888e-02 -4.3212357163429260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1351 -2.2722817957401276e-03</internalNodes>
          <leafValues>
            1.4104682207107544e-01 -7.7810354530811310e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1352 2.0215343683958054e-02</internalNodes>
          <leafValues>
            -2.4639299139380455e-02 4.1107377409934998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 -1.3010944239795208e-03</internalNodes>
          <leafValues>
            1.8169164657592773e-01 -5.6261401623487473e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1354 -5.4539531469345093e-02</internalNodes>
          <leafValues>
            -3.6287987232208252e-01 3.0359288677573204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 -1.3229704461991787e-02</internalNodes>
          <leafValues>
            1.5871271491050720e-01 -6.5403319895267487e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1355 -1.2025991082191467e-01</internalNodes>
          <leafValues>
            3.5813352465629578e-01 -3.3079970628023148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1356 -1.3573747128248215e-02</internalNodes>
          <leafValues>
            1.8716934323310852e-01 -5.2538625895977020e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1357 -5.1740165799856186e-03</internalNodes>
          <leafValues>
            1.4810109138488770e-01 -6.5254256129264832e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1358 -3.2892239687498659e-05</internalNodes>
          <leafValues>
            -1.5940696001052856e-01 6.2209621071815491e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1359 -1.6492785885930061e-02</internalNodes>
          <leafValues>
            1.6299748420715332e-01 -7.2308607399463654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1360 -3.3563347533345222e-03</internalNodes>
          <leafValues>
            -2.9647165536880493e-01 4.1799094527959824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 -8.7061226367950439e-03</internalNodes>
          <leafValues>
            -4.0337017178535461e-01 2.7491182088851929e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1361 -7.9963751137256622e-02</internalNodes>
          <leafValues>
            -4.6595001220703125e-01 2.5858618319034576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1362 -1.8712794408202171e-02</internalNodes>
          <leafValues>
            1.0185422003269196e-01 -1.0218486934900284e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1363 9.3484222888946533e-03</internalNodes>
          <leafValues>
            -3.0776798725128174e-02 3.5015445947647095e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1364 -2.2334024310112000e-02</internalNodes>
          <leafValues>
            1.2733271718025208e-01 -8.3848446607589722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1365 -1.0571116581559181e-02</internalNodes>
          <leafValues>
            4.1074728965759277e-01 -2.8171773999929428e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1366 2.1855980157852173e-02</internalNodes>
          <leafValues>
            -5.3233720362186432e-02 2.0407463610172272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1367 -2.9302183538675308e-02</internalNodes>
          <leafValues>
            2.0841673016548157e-01 -5.9246804565191269e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1368 1.6068026423454285e-02</internalNodes>
          <leafValues>
            -9.5431812107563019e-02 1.1639705300331116e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1369 3.6903098225593567e-03</internalNodes>
          <leafValues>
            2.7848077937960625e-02 -4.1036218404769897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1370 4.7327149659395218e-03</internalNodes>
          <leafValues>
            -6.2850542366504669e-02 1.5382772684097290e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1371 -2.0253092050552368e-02</internalNodes>
          <leafValues>
            -3.2959824800491333e-01 3.0140474438667297e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1372 9.8437741398811340e-02</internalNodes>
          <leafValues>
            4.1390903294086456e-02 -2.1999150514602661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1373 -1.1566414497792721e-02</internalNodes>
          <leafValues>
            2.7527835965156555e-01 -3.6205213516950607e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1374 -3.6045499145984650e-02</internalNodes>
          <leafValues>
            2.6543611288070679e-01 -3.8435578346252441e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 -1.8412037752568722e-03</internalNodes>
          <leafValues>
            -2.3590713739395142e-01 4.2691182345151901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1375 -3.9266169071197510e-02</internalNodes>
          <leafValues>
            -4.9467143416404724e-01 1.9504079595208168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1376 3.1174304895102978e-03</internalNodes>
          <leafValues>
            -6.5964087843894958e-02 1.5242762863636017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1377 4.3437600135803223e-02</internalNodes>
          <leafValues>
            2.6592273265123367e-02 -4.7939509153366089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 1.7590796574950218e-02</internalNodes>
          <leafValues>
            2.9351783916354179e-02 -3.6339884996414185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1379 6.7567750811576843e-03</internalNodes>
          <leafValues>
            2.2384453564882278e-02 -7.1108180284500122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 -2.6781456544995308e-03</internalNodes>
          <leafValues>
            -3.0689102411270142e-01 3.3734448254108429e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1380 -4.0064812637865543e-03</internalNodes>
          <leafValues>
            1.5354824066162109e-01 -6.9628879427909851e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1381 -5.4197475314140320e-02</internalNodes>
          <leafValues>
            -6.2121015787124634e-01 1.7897205427289009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 3.4962750971317291e-02</internalNodes>
          <leafValues>
            2.6766173541545868e-02 -3.9195430278778076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1382 -1.6583910910412669e-03</internalNodes>
          <leafValues>
            -2.7700936794281006e-01 3.4446850419044495e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1383 -1.1826764792203903e-02</internalNodes>
          <leafValues>
            4.1794294118881226e-01 -2.4677570909261703e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1384 1.7499129753559828e-03</internalNodes>
          <leafValues>
            -5.6110665202140808e-02 1.9397102296352386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1385 1.6384717077016830e-02</internalNodes>
          <leafValues>
            1.9808266311883926e-02 -5.8485406637191772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1386 -1.7750086262822151e-03</internalNodes>
          <leafValues>
            -3.1002539396286011e-01 3.3749945461750031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1387 1.6223575221374631e-03</internalNodes>
          <leafValues>
            -5.2024830132722855e-02 2.3181888461112976e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 2.7998373843729496e-03</internalNodes>
          <leafValues>
            -7.3917359113693237e-02 1.7227479815483093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1388 -6.2847331166267395e-02</internalNodes>
          <leafValues>
            -4.0814688801765442e-01 2.8541021049022675e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1389 -3.7602018564939499e-02</internalNodes>
          <leafValues>
            -4.6454277634620667e-01 2.0724333822727203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 -2.6965875178575516e-02</internalNodes>
          <leafValues>
            1.4539548754692078e-01 -8.7542332708835602e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1391 1.7307704314589500e-02</internalNodes>
          <leafValues>
            -8.9058406651020050e-02 1.1618860065937042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1392 -8.9096436277031898e-03</internalNodes>
          <leafValues>
            3.7820827960968018e-01 -3.3775284886360168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1393 -1.9101813668385148e-03</internalNodes>
          <leafValues>
            -2.5063744187355042e-01 4.7364272177219391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 2.1203346550464630e-02</internalNodes>
          <leafValues>
            -4.7981079667806625e-02 2.2249698638916016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1394 -1.0138702392578125e-01</internalNodes>
          <leafValues>
            -4.3769031763076782e-01 3.1157255172729492e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1395 -2.1341431885957718e-02</internalNodes>
          <leafValues>
            -4.9627983570098877e-01 2.2846864536404610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1396 -2.5391601957380772e-03</internalNodes>
          <leafValues>
            1.4845368266105652e-01 -7.4230022728443146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1397 2.6335287839174271e-03</internalNodes>
          <leafValues>
            -3.2237216830253601e-02 3.2815083861351013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 8.1173609942197800e-03</internalNodes>
          <leafValues>
            -5.4405361413955688e-02 1.9043637812137604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1398 -2.0135953091084957e-03</internalNodes>
          <leafValues>
            1.0948941111564636e-01 -1.2025143206119537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 -3.9159916341304779e-03</internalNodes>
          <leafValues>
            -2.3208653926849365e-01 4.7620743513107300e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1400 2.3139005061239004e-03</internalNodes>
          <leafValues>
            3.6870058625936508e-02 -2.8223875164985657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1401 8.8923145085573196e-04</internalNodes>
          <leafValues>
            -8.9340910315513611e-02 1.3831387460231781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1402 -6.3668009825050831e-03</internalNodes>
          <leafValues>
            -2.3744890093803406e-01 4.8438511788845062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1403 4.7305589541792870e-03</internalNodes>
          <leafValues>
            -7.4983991682529449e-02 1.4792928099632263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1404 2.7680259197950363e-02</internalNodes>
          <leafValues>
            -5.5139351636171341e-02 1.8037472665309906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1405 5.7162521407008171e-03</internalNodes>
          <leafValues>
            -5.4112546145915985e-02 2.2434695065021515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1406 -7.8433509916067123e-03</internalNodes>
          <leafValues>
            1.8305981159210205e-01 -5.1984164863824844e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1407 -1.0879127308726311e-02</internalNodes>
          <leafValues>
            1.4267553389072418e-01 -6.8141102790832520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1408 -5.1491153426468372e-03</internalNodes>
          <leafValues>
            1.2253763526678085e-01 -1.0347034037113190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1409 -4.5871296897530556e-03</internalNodes>
          <leafValues>
            1.7367450892925262e-01 -5.8201976120471954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1410 -4.5349083840847015e-02</internalNodes>
          <leafValues>
            1.1833117902278900e-01 -7.8611016273498535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1411 1.0364213958382607e-02</internalNodes>
          <leafValues>
            -2.9650334268808365e-02 3.4978958964347839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1412 -1.3623896520584822e-03</internalNodes>
          <leafValues>
            2.2128990292549133e-01 -4.3356414884328842e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1413 6.5048261603806168e-05</internalNodes>
          <leafValues>
            1.3683588802814484e-01 -8.9447937905788422e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1414 1.5541552565991879e-03</internalNodes>
          <leafValues>
            -6.9393463432788849e-02 1.6503293812274933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1415 -6.2090493738651276e-02</internalNodes>
          <leafValues>
            7.0425085723400116e-02 -1.5813735127449036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1416 -2.6141384150832891e-03</internalNodes>
          <leafValues>
            -1.9502919912338257e-01 5.3765337914228439e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1417 3.1517613679170609e-03</internalNodes>
          <leafValues>
            4.5623909682035446e-02 -2.2963114082813263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1418 -6.4416108652949333e-03</internalNodes>
          <leafValues>
            3.1960862874984741e-01 -4.2892921715974808e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1419 -2.3746888618916273e-03</internalNodes>
          <leafValues>
            -3.8721999526023865e-01 3.3280037343502045e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1420 7.9023686703294516e-04</internalNodes>
          <leafValues>
            4.3757859617471695e-02 -2.3854903876781464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1421 1.7941624391824007e-03</internalNodes>
          <leafValues>
            -4.9787912517786026e-02 2.1634709835052490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1422 6.0908249579370022e-03</internalNodes>
          <leafValues>
            -5.2760761231184006e-02 2.5334310531616211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1423 -6.4429482445120811e-03</internalNodes>
          <leafValues>
            1.7199277877807617e-01 -6.2052518129348755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1424 -2.9778424650430679e-03</internalNodes>
          <leafValues>
            1.2045313417911530e-01 -7.4115015566349030e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1425 -7.5007127597928047e-03</internalNodes>
          <leafValues>
            -2.9920843243598938e-01 3.0421499162912369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1426 1.9710226915776730e-03</internalNodes>
          <leafValues>
            -3.7797823548316956e-02 2.7326515316963196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1427 -1.5358421951532364e-02</internalNodes>
          <leafValues>
            1.8815569579601288e-01 -5.1402408629655838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1428 -2.1229246631264687e-03</internalNodes>
          <leafValues>
            -2.8897136449813843e-01 3.5488694906234741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 -5.5904507637023926e-02</internalNodes>
          <leafValues>
            -2.4773536622524261e-01 3.9040800184011459e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1429 4.6731557697057724e-02</internalNodes>
          <leafValues>
            2.6188515126705170e-02 -4.0540084242820740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1430 -1.2492427602410316e-02</internalNodes>
          <leafValues>
            1.8334653973579407e-01 -7.6272055506706238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1431 -4.6067140996456146e-02</internalNodes>
          <leafValues>
            1.4364244043827057e-01 -7.0670790970325470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1432 2.7899589622393250e-04</internalNodes>
          <leafValues>
            9.3409761786460876e-02 -1.1372116953134537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1433 5.4254075512290001e-03</internalNodes>
          <leafValues>
            -4.9237605184316635e-02 1.8579150736331940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1434 -2.2590231150388718e-02</internalNodes>
          <leafValues>
            8.7853334844112396e-02 -9.5558516681194305e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1435 1.5717719215899706e-03</internalNodes>
          <leafValues>
            -4.2428933084011078e-02 2.3244275152683258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1436 -2.0949970930814743e-02</internalNodes>
          <leafValues>
            4.2848262190818787e-01 -2.0049601793289185e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1437 -1.1196507140994072e-02</internalNodes>
          <leafValues>
            1.2169378250837326e-01 -7.6685801148414612e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1438 5.7257004082202911e-02</internalNodes>
          <leafValues>
            1.5666810795664787e-02 -7.9304450750350952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1439 -3.1420357525348663e-02</internalNodes>
          <leafValues>
            -4.0153276920318604e-01 3.0746243894100189e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1440 -1.5035236254334450e-02</internalNodes>
          <leafValues>
            2.8486514091491699e-01 -3.7854842841625214e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1441 -3.8597169332206249e-03</internalNodes>
          <leafValues>
            9.8306447267532349e-02 -1.0226663947105408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1442 3.2789818942546844e-02</internalNodes>
          <leafValues>
            4.9232389777898788e-02 -2.4861529469490051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1443 7.1193845942616463e-03</internalNodes>
          <leafValues>
            -5.3694438189268112e-02 2.1347799897193909e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1444 -7.6196808367967606e-03</internalNodes>
          <leafValues>
            1.5915454924106598e-01 -6.1457376927137375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1445 -3.3208057284355164e-03</internalNodes>
          <leafValues>
            2.8079214692115784e-01 -4.9592431634664536e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1446 -2.9547184705734253e-02</internalNodes>
          <leafValues>
            1.6066150367259979e-01 -6.9800920784473419e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1447 -7.9767972230911255e-02</internalNodes>
          <leafValues>
            -3.1524914503097534e-01 3.6549355834722519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1448 -5.2545711398124695e-02</internalNodes>
          <leafValues>
            1.9922071695327759e-01 -6.9545112550258636e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1449 7.1583732962608337e-02</internalNodes>
          <leafValues>
            -1.5011388063430786e-01 9.7571171820163727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 5.2459454163908958e-03</internalNodes>
          <leafValues>
            -6.3763506710529327e-02 1.6418510675430298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1450 -4.7174826264381409e-02</internalNodes>
          <leafValues>
            -2.7931374311447144e-01 3.7155598402023315e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1451 -2.1471634507179260e-02</internalNodes>
          <leafValues>
            1.7104443907737732e-01 -7.1163639426231384e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1452 -1.9646996632218361e-02</internalNodes>
          <leafValues>
            2.7428150177001953e-01 -3.9531841874122620e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1453 4.6319797635078430e-02</internalNodes>
          <leafValues>
            -2.8748603537678719e-02 3.5816490650177002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 9.3365386128425598e-03</internalNodes>
          <leafValues>
            -5.8066122233867645e-02 1.5666368603706360e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1454 -3.2661629375070333e-03</internalNodes>
          <leafValues>
            -2.6273968815803528e-01 3.3401448279619217e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1455 -1.0893804952502251e-02</internalNodes>
          <leafValues>
            -5.1197141408920288e-01 2.3862294852733612e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1456 2.7289863210171461e-03</internalNodes>
          <leafValues>
            -7.8554257750511169e-02 1.5242084860801697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1457 -1.8909078091382980e-02</internalNodes>
          <leafValues>
            1.8638615310192108e-01 -5.2488364279270172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1458 -6.1743922531604767e-02</internalNodes>
          <leafValues>
            -2.9265567660331726e-01 4.3969970196485519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1459 -1.5017567202448845e-02</internalNodes>
          <leafValues>
            1.8805734813213348e-01 -6.6378787159919739e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1460 2.1462030708789825e-02</internalNodes>
          <leafValues>
            -5.5602818727493286e-02 2.3848754167556763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1461 -1.4065792784094810e-03</internalNodes>
          <leafValues>
            1.1808368563652039e-01 -7.9680532217025757e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1462 -8.2728639245033264e-03</internalNodes>
          <leafValues>
            1.5089538693428040e-01 -6.6062845289707184e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1463 -4.9347922205924988e-02</internalNodes>
          <leafValues>
            -5.3390502929687500e-01 2.2981464862823486e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1464 3.7768785841763020e-03</internalNodes>
          <leafValues>
            -5.8439325541257858e-02 1.7992654442787170e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1465 -1.9502690061926842e-02</internalNodes>
          <leafValues>
            -3.3394384384155273e-01 3.0546674504876137e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1466 -2.5813800748437643e-03</internalNodes>
          <leafValues>
            -2.5979912281036377e-01 3.4974597394466400e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1467 -9.0304026380181313e-03</internalNodes>
          <leafValues>
            -4.1232168674468994e-01 2.1663634106516838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1468 1.6014758497476578e-02</internalNodes>
          <leafValues>
            2.8079690411686897e-02 -2.9830923676490784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1469 9.3142763944342732e-04</internalNodes>
          <leafValues>
            3.4274589270353317e-02 -2.4067401885986328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1470 -3.0300319194793701e-01</internalNodes>
          <leafValues>
            -6.2889987230300903e-01 2.3906838148832321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1471 1.1292858049273491e-02</internalNodes>
          <leafValues>
            2.3831803351640701e-02 -5.2193534374237061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1472 9.6621667034924030e-04</internalNodes>
          <leafValues>
            -5.1964912563562393e-02 1.7645497620105743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1473 1.3739621266722679e-02</internalNodes>
          <leafValues>
            -4.8280101269483566e-02 2.0308040082454681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1474 -9.1923009604215622e-03</internalNodes>
          <leafValues>
            2.4467447400093079e-01 -5.5236529558897018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1475 2.0548205822706223e-02</internalNodes>
          <leafValues>
            -5.7698134332895279e-02 1.8911431729793549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1476 1.7129689222201705e-03</internalNodes>
          <leafValues>
            -4.5525223016738892e-02 2.0784255862236023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1477 1.0438476456329226e-03</internalNodes>
          <leafValues>
            -1.3362157344818115e-01 9.7120814025402069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1478 3.6461534909904003e-03</internalNodes>
          <leafValues>
            3.7604328244924545e-02 -2.8697440028190613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1479 -1.1252891272306442e-03</internalNodes>
          <leafValues>
            9.8754756152629852e-02 -9.4872593879699707e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1480 2.0642533898353577e-02</internalNodes>
          <leafValues>
            -2.2521292790770531e-02 3.9964583516120911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1481 -1.3618124648928642e-02</internalNodes>
          <leafValues>
            1.9358703494071960e-01 -6.3301689922809601e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1482 -7.0513665676116943e-02</internalNodes>
          <leafValues>
            -3.3963003754615784e-01 3.5107750445604324e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1483 -1.9786006212234497e-01</internalNodes>
          <leafValues>
            4.3819794058799744e-01 -2.6696765795350075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1484 1.5232110396027565e-02</internalNodes>
          <leafValues>
            -1.1373230814933777e-01 9.4507850706577301e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1485 -2.8955573216080666e-03</internalNodes>
          <leafValues>
            8.9469879865646362e-02 -1.1435513198375702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1486 8.7346374988555908e-02</internalNodes>
          <leafValues>
            1.8905660137534142e-02 -4.6847113966941833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1487 1.4859149232506752e-03</internalNodes>
          <leafValues>
            -6.2999285757541656e-02 1.4747692644596100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1488 6.3359290361404419e-03</internalNodes>
          <leafValues>
            1.2174465507268906e-01 -9.3996830284595490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1489 1.1028978228569031e-01</internalNodes>
          <leafValues>
            1.8105763942003250e-02 -5.0155401229858398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1490 2.2625871933996677e-03</internalNodes>
          <leafValues>
            -1.0812606662511826e-01 8.9285880327224731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -4.7151227481663227e-03</internalNodes>
          <leafValues>
            1.8369399011135101e-01 -5.4261352866888046e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 6.0000522062182426e-03</internalNodes>
          <leafValues>
            -6.0041114687919617e-02 1.7898593842983246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1492 -6.6329236142337322e-03</internalNodes>
          <leafValues>
            1.4307427406311035e-01 -8.5401043295860291e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1493 -1.2015866115689278e-02</internalNodes>
          <leafValues>
            2.3563520610332489e-01 -4.9921087920665741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1494 -4.1128311306238174e-02</internalNodes>
          <leafValues>
            -4.4625446200370789e-01 2.4849971756339073e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1495 5.3413845598697662e-02</internalNodes>
          <leafValues>
            -1.0005933791399002e-01 1.5567466616630554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1496 2.2259404882788658e-02</internalNodes>
          <leafValues>
            1.6725268214941025e-02 -6.2325358390808105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1497 1.0675319936126471e-03</internalNodes>
          <leafValues>
            -9.9362388253211975e-02 1.4236974716186523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1498 -9.1953296214342117e-03</internalNodes>
          <leafValues>
            1.9980375468730927e-01 -4.9890801310539246e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1499 -2.0749494433403015e-03</internalNodes>
          <leafValues>
            -3.0463540554046631e-01 3.2405421137809753e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1500 -1.8803875893354416e-02</internalNodes>
          <leafValues>
            -5.8188080787658691e-01 1.6779772937297821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1501 2.5427188724279404e-02</internalNodes>
          <leafValues>
            -5.0848271697759628e-02 2.4288827180862427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1502 3.9004795253276825e-03</internalNodes>
          <leafValues>
            4.1582461446523666e-02 -2.5546169281005859e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1503 -1.2919513508677483e-02</internalNodes>
          <leafValues>
            3.8107112050056458e-01 -3.0343877151608467e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1504 2.8474424034357071e-03</internalNodes>
          <leafValues>
            4.2469393461942673e-02 -3.0585959553718567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1505 -2.3027462884783745e-03</internalNodes>
          <leafValues>
            1.3794341683387756e-01 -9.2558078467845917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1506 1.1963988654315472e-03</internalNodes>
          <leafValues>
            -7.3128744959831238e-02 1.6171903908252716e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1507 -1.8003548029810190e-03</internalNodes>
          <leafValues>
            1.4877398312091827e-01 -7.9503558576107025e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1508 -1.5620279591530561e-03</internalNodes>
          <leafValues>
            -3.0504056811332703e-01 3.4766834229230881e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1509 6.6295303404331207e-03</internalNodes>
          <leafValues>
            -3.5975310951471329e-02 2.9213464260101318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1510 -4.2372360825538635e-02</internalNodes>
          <leafValues>
            -4.6614941954612732e-01 2.3641785606741905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1511 -2.2941173519939184e-03</internalNodes>
          <leafValues>
            1.7966373264789581e-01 -5.5089924484491348e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1512 3.7545841187238693e-03</internalNodes>
          <leafValues>
            2.6331290602684021e-02 -3.6836314201354980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1513 -1.7074919305741787e-03</internalNodes>
          <leafValues>
            2.4485190212726593e-01 -4.0968868881464005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 4.4905185699462891e-02</internalNodes>
          <leafValues>
            2.3897178471088409e-02 -4.0903905034065247e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          5 7 28 8 -1.</_>
        <_>
          5 9 28 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 10 3 2.</_>
        <_>
          8 8 10 3 -1.</_>
        <_>
          0 12 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 10 8 4 -1.</_>
        <_>
          34 10 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 14 4 -1.</_>
        <_>
          12 12 14 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 27 3 2.</_>
        <_>
          10 0 27 3 -1.</_>
        <_>
          0 0 27 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 27 8 -1.</_>
        <_>
          6 8 27 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 18 9 -1.</_>
        <_>
          12 8 18 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 12 3 -1.</_>
        <_>
          6 10 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 4 3 -1.</_>
        <_>
          28 9 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 4 19 6 -1.</_>
        <_>
          9 7 19 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 11 3 2.</_>
        <_>
          11 8 11 3 -1.</_>
        <_>
          27 12 11 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 9 9 -1.</_>
        <_>
          5 9 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 26 4 -1.</_>
        <_>
          6 12 26 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 1 9 12 -1.</_>
        <_>
          24 4 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 4 4 -1.</_>
        <_>
          0 11 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 24 9 -1.</_>
        <_>
          4 8 24 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 25 9 -1.</_>
        <_>
          9 9 25 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 9 3 2.</_>
        <_>
          28 10 9 3 -1.</_>
        <_>
          22 10 9 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 6 -1.</_>
        <_>
          19 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 3 4 -1.</_>
        <_>
          10 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 13 4 -1.</_>
        <_>
          5 7 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 1 1 14 -1.</_>
        <_>
          37 8 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 3 3 -1.</_>
        <_>
          28 10 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 5 -1.</_>
        <_>
          19 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 3 6 -1.</_>
        <_>
          11 6 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 18 2 -1.</_>
        <_>
          3 5 9 1 2.</_>
        <_>
          12 6 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 3 10 3 -1.</_>
        <_>
          12 4 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 4 4 -1.</_>
        <_>
          28 7 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 11 22 2 2.</_>
        <_>
          10 9 22 2 -1.</_>
        <_>
          10 9 22 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 17 3 -1.</_>
        <_>
          11 13 17 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 27 9 -1.</_>
        <_>
          6 8 27 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 18 2 -1.</_>
        <_>
          14 14 9 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 28 6 -1.</_>
        <_>
          4 10 28 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 2 11 -1.</_>
        <_>
          0 4 2 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 5 8 8 -1.</_>
        <_>
          30 5 4 4 2.</_>
        <_>
          34 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 14 3 -1.</_>
        <_>
          13 13 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 32 8 -1.</_>
        <_>
          3 9 32 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 16 5 -1.</_>
        <_>
          30 10 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 11 2 2.</_>
        <_>
          11 12 11 2 -1.</_>
        <_>
          15 6 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 27 3 2.</_>
        <_>
          5 7 27 3 -1.</_>
        <_>
          5 7 27 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 3 4 -1.</_>
        <_>
          12 9 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 10 6 3 -1.</_>
        <_>
          5 10 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 3 4 -1.</_>
        <_>
          28 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 26 7 -1.</_>
        <_>
          19 8 13 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 8 7 -1.</_>
        <_>
          17 8 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 14 3 2.</_>
        <_>
          19 2 14 3 -1.</_>
        <_>
          3 2 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 3 -1.</_>
        <_>
          7 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 5 -1.</_>
        <_>
          28 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 24 2 -1.</_>
        <_>
          1 5 12 1 2.</_>
        <_>
          13 6 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 3 3 -1.</_>
        <_>
          29 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 3 3 -1.</_>
        <_>
          20 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 24 2 -1.</_>
        <_>
          13 4 12 1 2.</_>
        <_>
          25 5 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 3 3 -1.</_>
        <_>
          29 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 7 17 2 -1.</_>
        <_>
          18 8 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 17 3 -1.</_>
        <_>
          15 7 17 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 2 -1.</_>
        <_>
          3 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 20 2 -1.</_>
        <_>
          15 11 10 1 2.</_>
        <_>
          25 12 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 12 2 3 -1.</_>
        <_>
          21 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 3 4 -1.</_>
        <_>
          29 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 22 2 -1.</_>
        <_>
          26 0 11 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 8 4 5 -1.</_>
        <_>
          35 8 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 6 4 -1.</_>
        <_>
          8 6 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 2 -1.</_>
        <_>
          18 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 27 1 2.</_>
        <_>
          1 14 27 1 -1.</_>
        <_>
          9 4 27 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 4 -1.</_>
        <_>
          10 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 9 14 4 -1.</_>
        <_>
          11 11 14 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 7 3 -1.</_>
        <_>
          14 12 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 18 8 -1.</_>
        <_>
          3 9 18 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 8 3 -1.</_>
        <_>
          4 11 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 29 9 -1.</_>
        <_>
          6 7 29 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 2 8 12 -1.</_>
        <_>
          30 2 4 6 2.</_>
        <_>
          34 8 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 17 2 2.</_>
        <_>
          6 13 17 2 -1.</_>
        <_>
          16 13 17 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 14 3 -1.</_>
        <_>
          11 12 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 3 3 -1.</_>
        <_>
          29 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 10 4 2 -1.</_>
        <_>
          27 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 24 3 -1.</_>
        <_>
          5 7 24 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 27 2 -1.</_>
        <_>
          5 8 27 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 5 -1.</_>
        <_>
          18 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 4 -1.</_>
        <_>
          9 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 3 -1.</_>
        <_>
          8 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 3 4 -1.</_>
        <_>
          8 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 24 10 -1.</_>
        <_>
          10 5 24 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 5 -1.</_>
        <_>
          17 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 28 5 -1.</_>
        <_>
          19 10 14 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 32 6 -1.</_>
        <_>
          21 9 16 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 4 2 -1.</_>
        <_>
          17 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 14 3 -1.</_>
        <_>
          10 5 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 2 4 2.</_>
        <_>
          14 10 2 4 -1.</_>
        <_>
          36 10 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 4 3 -1.</_>
        <_>
          9 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 0 4 9 -1.</_>
        <_>
          14 1 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 9 28 1 2.</_>
        <_>
          7 4 28 1 -1.</_>
        <_>
          9 14 28 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 6 1 -1.</_>
        <_>
          28 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 10 1 -1.</_>
        <_>
          33 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 16 4 -1.</_>
        <_>
          8 11 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 4 3 -1.</_>
        <_>
          10 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 12 26 2 -1.</_>
        <_>
          3 12 13 1 2.</_>
        <_>
          16 13 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 1 3 -1.</_>
        <_>
          28 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 5 -1.</_>
        <_>
          21 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 4 3 -1.</_>
        <_>
          21 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 22 3 -1.</_>
        <_>
          10 13 22 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 4 2 -1.</_>
        <_>
          11 8 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 6 4 1 -1.</_>
        <_>
          31 0 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 10 6 3 -1.</_>
        <_>
          34 10 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 2 3 9 -1.</_>
        <_>
          15 3 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 12 10 3 -1.</_>
        <_>
          14 13 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 2 3 10 -1.</_>
        <_>
          15 3 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 1 -1.</_>
        <_>
          15 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 3 6 -1.</_>
        <_>
          7 8 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 6 2 -1.</_>
        <_>
          1 7 3 1 2.</_>
        <_>
          4 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 8 12 -1.</_>
        <_>
          5 8 4 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 4 6 3 -1.</_>
        <_>
          27 5 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 11 9 1 -1.</_>
        <_>
          14 14 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 8 8 2 -1.</_>
        <_>
          29 8 4 1 2.</_>
        <_>
          33 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 6 1 -1.</_>
        <_>
          16 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 8 4 -1.</_>
        <_>
          8 2 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 8 22 2 -1.</_>
        <_>
          14 8 11 1 2.</_>
        <_>
          25 9 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 1 3 -1.</_>
        <_>
          11 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 11 4 4 -1.</_>
        <_>
          34 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 2 4 -1.</_>
        <_>
          27 10 1 2 2.</_>
        <_>
          28 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 4 2 -1.</_>
        <_>
          5 9 2 1 2.</_>
        <_>
          7 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 2 3 2.</_>
        <_>
          19 10 2 3 -1.</_>
        <_>
          21 10 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 5 2.</_>
        <_>
          19 9 2 5 -1.</_>
        <_>
          21 9 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 1 9 3 -1.</_>
        <_>
          25 2 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 11 29 4 -1.</_>
        <_>
          6 12 29 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 31 1 -1.</_>
        <_>
          4 12 31 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 7 4 -1.</_>
        <_>
          25 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 20 6 -1.</_>
        <_>
          5 9 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 4 1 11 2.</_>
        <_>
          37 0 1 11 -1.</_>
        <_>
          37 0 1 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 6 -1.</_>
        <_>
          16 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 4 3 -1.</_>
        <_>
          10 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 4 2 -1.</_>
        <_>
          11 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 14 1 2.</_>
        <_>
          2 3 14 1 -1.</_>
        <_>
          10 13 14 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 8 3 -1.</_>
        <_>
          16 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 25 3 -1.</_>
        <_>
          6 12 25 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 10 8 2 -1.</_>
        <_>
          34 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 2 5 -1.</_>
        <_>
          22 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 3 5 -1.</_>
        <_>
          29 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 6 -1.</_>
        <_>
          22 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 8 4 2.</_>
        <_>
          2 11 8 4 -1.</_>
        <_>
          30 11 8 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 3 3 -1.</_>
        <_>
          29 10 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 8 3 3 -1.</_>
        <_>
          9 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 4 -1.</_>
        <_>
          8 9 2 2 2.</_>
        <_>
          10 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 17 3 -1.</_>
        <_>
          17 8 17 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 6 14 3 -1.</_>
        <_>
          21 7 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 10 2 -1.</_>
        <_>
          13 12 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 4 2 -1.</_>
        <_>
          27 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 4 3 -1.</_>
        <_>
          8 12 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 6 3 -1.</_>
        <_>
          20 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 3 5 -1.</_>
        <_>
          30 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 6 -1.</_>
        <_>
          20 9 2 3 2.</_>
        <_>
          22 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 3 -1.</_>
        <_>
          15 4 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 3 3 -1.</_>
        <_>
          17 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 4 -1.</_>
        <_>
          3 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 10 1 -1.</_>
        <_>
          5 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 2 4 -1.</_>
        <_>
          18 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 5 -1.</_>
        <_>
          18 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 6 2 -1.</_>
        <_>
          28 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 9 3 -1.</_>
        <_>
          16 11 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 14 2 -1.</_>
        <_>
          6 4 7 1 2.</_>
        <_>
          13 5 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 1 3 -1.</_>
        <_>
          9 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 21 2 -1.</_>
        <_>
          9 6 21 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 28 3 2.</_>
        <_>
          3 4 28 3 -1.</_>
        <_>
          7 12 28 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 2 -1.</_>
        <_>
          9 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 5 6 -1.</_>
        <_>
          6 6 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 26 2 -1.</_>
        <_>
          0 5 13 1 2.</_>
        <_>
          13 6 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 27 2 2.</_>
        <_>
          7 13 27 2 -1.</_>
        <_>
          5 1 27 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 26 2 -1.</_>
        <_>
          6 13 13 1 2.</_>
        <_>
          19 14 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 10 2 -1.</_>
        <_>
          3 14 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 2 1 2.</_>
        <_>
          1 12 2 1 -1.</_>
        <_>
          35 12 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 8 4 2 -1.</_>
        <_>
          33 8 2 1 2.</_>
        <_>
          35 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 4 1 -1.</_>
        <_>
          26 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 6 5 -1.</_>
        <_>
          7 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 3 -1.</_>
        <_>
          7 7 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 8 12 3 2.</_>
        <_>
          10 10 12 3 -1.</_>
        <_>
          12 10 12 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 28 6 -1.</_>
        <_>
          6 8 28 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 9 2 2.</_>
        <_>
          29 4 9 2 -1.</_>
        <_>
          1 4 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 6 5 -1.</_>
        <_>
          27 6 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 10 8 2 -1.</_>
        <_>
          3 10 4 1 2.</_>
        <_>
          7 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 2 9 3 -1.</_>
        <_>
          24 3 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 4 8 2 -1.</_>
        <_>
          13 4 4 1 2.</_>
        <_>
          17 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 3 8 3 -1.</_>
        <_>
          25 4 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 6 -1.</_>
        <_>
          16 8 1 3 2.</_>
        <_>
          17 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 4 2 -1.</_>
        <_>
          10 5 2 1 2.</_>
        <_>
          12 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 10 3 -1.</_>
        <_>
          7 8 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 2 2 -1.</_>
        <_>
          23 5 1 1 2.</_>
        <_>
          24 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 14 3 -1.</_>
        <_>
          6 7 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 12 6 -1.</_>
        <_>
          32 9 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 18 1 2.</_>
        <_>
          0 11 18 1 -1.</_>
        <_>
          16 11 18 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 17 2 -1.</_>
        <_>
          14 13 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 5 3 -1.</_>
        <_>
          7 9 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 2 4 -1.</_>
        <_>
          20 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 12 15 3 -1.</_>
        <_>
          22 13 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 12 2 -1.</_>
        <_>
          25 8 6 1 2.</_>
        <_>
          31 9 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 12 2 -1.</_>
        <_>
          17 12 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 1 3 -1.</_>
        <_>
          12 11 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 16 1 2.</_>
        <_>
          11 14 16 1 -1.</_>
        <_>
          9 14 16 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 8 8 -1.</_>
        <_>
          0 5 4 4 2.</_>
        <_>
          4 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 10 2 2.</_>
        <_>
          23 3 10 2 -1.</_>
        <_>
          27 3 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 6 5 -1.</_>
        <_>
          22 10 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 8 4 -1.</_>
        <_>
          30 10 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 11 3 -1.</_>
        <_>
          13 12 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 24 6 -1.</_>
        <_>
          20 9 12 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 4 4 -1.</_>
        <_>
          15 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 5 -1.</_>
        <_>
          15 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 6 3 6 -1.</_>
        <_>
          30 7 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 2 -1.</_>
        <_>
          8 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 4 5 -1.</_>
        <_>
          8 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 6 1 -1.</_>
        <_>
          28 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 2 -1.</_>
        <_>
          19 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 4 -1.</_>
        <_>
          19 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 19 1 -1.</_>
        <_>
          0 0 19 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 12 4 -1.</_>
        <_>
          7 11 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 11 3 -1.</_>
        <_>
          10 13 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 2 1 -1.</_>
        <_>
          1 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 12 11 3 -1.</_>
        <_>
          4 13 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 4 6 -1.</_>
        <_>
          8 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 14 4 1 -1.</_>
        <_>
          26 10 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 4 4 -1.</_>
        <_>
          28 9 2 2 2.</_>
        <_>
          30 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 2 3 -1.</_>
        <_>
          28 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 27 2 -1.</_>
        <_>
          7 8 27 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 28 12 -1.</_>
        <_>
          5 7 28 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 11 1 2.</_>
        <_>
          18 14 11 1 -1.</_>
        <_>
          24 14 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          9 8 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 3 16 2 -1.</_>
        <_>
          17 3 8 1 2.</_>
        <_>
          25 4 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 18 2 -1.</_>
        <_>
          17 3 9 1 2.</_>
        <_>
          26 4 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 2 2 -1.</_>
        <_>
          20 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 4 2 -1.</_>
        <_>
          12 5 2 1 2.</_>
        <_>
          14 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 14 6 -1.</_>
        <_>
          0 10 14 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 3 3 2.</_>
        <_>
          2 11 3 3 -1.</_>
        <_>
          28 11 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 1 -1.</_>
        <_>
          16 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 3 -1.</_>
        <_>
          16 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 4 4 -1.</_>
        <_>
          27 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 33 9 -1.</_>
        <_>
          11 3 11 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 4 1 -1.</_>
        <_>
          27 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          1 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 6 1 -1.</_>
        <_>
          21 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 6 3 -1.</_>
        <_>
          18 5 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 4 3 -1.</_>
        <_>
          21 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 5 3 -1.</_>
        <_>
          24 12 5 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 10 14 5 -1.</_>
        <_>
          30 10 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 3 7 -1.</_>
        <_>
          12 6 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 8 13 6 -1.</_>
        <_>
          25 10 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 5 3 -1.</_>
        <_>
          27 9 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 30 9 -1.</_>
        <_>
          6 9 30 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 10 2 2.</_>
        <_>
          17 11 10 2 -1.</_>
        <_>
          11 11 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 6 4 4 -1.</_>
        <_>
          31 7 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 11 20 2 -1.</_>
        <_>
          14 11 10 1 2.</_>
        <_>
          24 12 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 4 4 -1.</_>
        <_>
          20 3 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 9 4 -1.</_>
        <_>
          10 10 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 26 2 -1.</_>
        <_>
          6 1 26 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 10 12 4 -1.</_>
        <_>
          29 10 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 11 2 4 -1.</_>
        <_>
          36 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 12 1 -1.</_>
        <_>
          15 5 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 28 2 -1.</_>
        <_>
          0 13 14 1 2.</_>
        <_>
          14 14 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 6 3 -1.</_>
        <_>
          29 11 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 3 1 -1.</_>
        <_>
          16 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 2 4 -1.</_>
        <_>
          20 10 1 2 2.</_>
        <_>
          21 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 3 1 2.</_>
        <_>
          4 8 3 1 -1.</_>
        <_>
          20 8 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 18 4 -1.</_>
        <_>
          10 10 18 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 6 1 -1.</_>
        <_>
          8 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 4 7 -1.</_>
        <_>
          3 7 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 2 2 -1.</_>
        <_>
          15 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 4 2 3 -1.</_>
        <_>
          22 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 3 1 3 -1.</_>
        <_>
          22 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 3 4 -1.</_>
        <_>
          15 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 6 2 -1.</_>
        <_>
          33 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 3 3 2.</_>
        <_>
          14 9 3 3 -1.</_>
        <_>
          16 9 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 30 2 -1.</_>
        <_>
          6 13 15 1 2.</_>
        <_>
          21 14 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 11 12 4 2.</_>
        <_>
          20 11 12 4 -1.</_>
        <_>
          26 11 12 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 2 2 -1.</_>
        <_>
          37 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 6 2 -1.</_>
        <_>
          7 3 3 1 2.</_>
        <_>
          10 4 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 1 3 9 -1.</_>
        <_>
          14 2 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 7 8 8 -1.</_>
        <_>
          0 7 4 4 2.</_>
        <_>
          4 11 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 11 1 2.</_>
        <_>
          12 9 11 1 -1.</_>
        <_>
          20 9 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 38 4 -1.</_>
        <_>
          6 7 19 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 4 1 -1.</_>
        <_>
          2 11 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 11 4 2 -1.</_>
        <_>
          26 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 6 -1.</_>
        <_>
          28 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 6 3 2.</_>
        <_>
          7 3 6 3 -1.</_>
        <_>
          31 3 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 12 11 3 2.</_>
        <_>
          21 12 11 3 -1.</_>
        <_>
          27 12 11 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 6 3 5 -1.</_>
        <_>
          29 7 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 5 4 2 -1.</_>
        <_>
          23 5 2 1 2.</_>
        <_>
          25 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 36 9 -1.</_>
        <_>
          12 9 12 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 5 3 -1.</_>
        <_>
          32 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 3 3 -1.</_>
        <_>
          7 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 1 3 8 -1.</_>
        <_>
          24 1 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 4 4 -1.</_>
        <_>
          17 8 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 6 -1.</_>
        <_>
          18 9 1 3 2.</_>
        <_>
          19 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 4 -1.</_>
        <_>
          9 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 3 -1.</_>
        <_>
          9 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 5 -1.</_>
        <_>
          23 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 12 2 3 -1.</_>
        <_>
          23 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 28 4 -1.</_>
        <_>
          15 10 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 6 2 -1.</_>
        <_>
          11 4 3 1 2.</_>
        <_>
          14 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 8 6 2 -1.</_>
        <_>
          35 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 1 8 2 -1.</_>
        <_>
          30 1 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 11 24 2 -1.</_>
        <_>
          1 11 12 1 2.</_>
        <_>
          13 12 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 9 2 -1.</_>
        <_>
          16 13 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 14 15 1 2.</_>
        <_>
          6 12 15 1 -1.</_>
        <_>
          18 12 15 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 8 4 -1.</_>
        <_>
          4 11 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 27 2 -1.</_>
        <_>
          5 9 27 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 6 3 -1.</_>
        <_>
          17 12 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 8 2 3 -1.</_>
        <_>
          30 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 5 -1.</_>
        <_>
          15 10 2 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 13 1 2.</_>
        <_>
          25 3 13 1 -1.</_>
        <_>
          1 3 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 1 5 2.</_>
        <_>
          1 9 1 5 -1.</_>
        <_>
          37 9 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 5 3 -1.</_>
        <_>
          10 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 2 -1.</_>
        <_>
          23 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 3 7 3 -1.</_>
        <_>
          26 4 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 3 -1.</_>
        <_>
          23 10 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 27 1 2.</_>
        <_>
          5 3 27 1 -1.</_>
        <_>
          3 13 27 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 20 4 2.</_>
        <_>
          9 10 20 4 -1.</_>
        <_>
          3 10 20 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 9 8 -1.</_>
        <_>
          28 9 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 3 3 -1.</_>
        <_>
          28 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 11 5 3 -1.</_>
        <_>
          26 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 10 4 -1.</_>
        <_>
          33 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 3 2 8 2.</_>
        <_>
          36 0 2 8 -1.</_>
        <_>
          20 6 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 4 2 -1.</_>
        <_>
          10 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 14 5 -1.</_>
        <_>
          10 10 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 5 3 -1.</_>
        <_>
          10 7 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 14 4 1 -1.</_>
        <_>
          4 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 15 3 -1.</_>
        <_>
          5 7 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 6 -1.</_>
        <_>
          16 9 1 3 2.</_>
        <_>
          17 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 8 2 -1.</_>
        <_>
          0 1 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 4 6 -1.</_>
        <_>
          27 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 5 -1.</_>
        <_>
          8 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 11 1 2.</_>
        <_>
          12 10 11 1 -1.</_>
        <_>
          0 10 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 18 6 -1.</_>
        <_>
          2 9 9 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 5 -1.</_>
        <_>
          15 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 11 2 2.</_>
        <_>
          4 7 11 2 -1.</_>
        <_>
          22 7 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 9 2 -1.</_>
        <_>
          18 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 13 4 -1.</_>
        <_>
          12 12 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 8 2 -1.</_>
        <_>
          19 12 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 1 3 2.</_>
        <_>
          10 11 1 3 -1.</_>
        <_>
          6 11 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 1 1 -1.</_>
        <_>
          5 10 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 4 5 -1.</_>
        <_>
          7 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 26 1 2.</_>
        <_>
          12 7 26 1 -1.</_>
        <_>
          0 7 26 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 16 2 -1.</_>
        <_>
          17 8 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 2 2 -1.</_>
        <_>
          18 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 6 2 -1.</_>
        <_>
          18 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 10 2 -1.</_>
        <_>
          26 9 5 1 2.</_>
        <_>
          31 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 1 3 -1.</_>
        <_>
          28 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 6 4 -1.</_>
        <_>
          21 11 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 4 -1.</_>
        <_>
          21 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 3 3 5 -1.</_>
        <_>
          15 3 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 3 3 -1.</_>
        <_>
          15 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 6 1 -1.</_>
        <_>
          9 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 4 10 -1.</_>
        <_>
          10 1 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 2 -1.</_>
        <_>
          18 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 6 5 3 -1.</_>
        <_>
          28 7 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 7 6 7 -1.</_>
        <_>
          35 7 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 6 2 -1.</_>
        <_>
          9 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 7 4 4 -1.</_>
        <_>
          23 10 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 3 3 -1.</_>
        <_>
          13 6 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 36 2 -1.</_>
        <_>
          1 5 18 1 2.</_>
        <_>
          19 6 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 2 5 -1.</_>
        <_>
          28 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 4 7 -1.</_>
        <_>
          26 7 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 6 2 -1.</_>
        <_>
          6 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 24 8 -1.</_>
        <_>
          19 7 12 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 12 6 -1.</_>
        <_>
          26 10 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 16 8 -1.</_>
        <_>
          20 7 8 4 2.</_>
        <_>
          28 11 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 8 4 -1.</_>
        <_>
          25 10 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 26 9 -1.</_>
        <_>
          2 9 26 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 5 8 -1.</_>
        <_>
          15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 24 2 -1.</_>
        <_>
          14 12 12 1 2.</_>
        <_>
          26 13 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 10 3 -1.</_>
        <_>
          14 12 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 9 15 6 -1.</_>
        <_>
          23 11 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 8 1 2.</_>
        <_>
          17 9 8 1 -1.</_>
        <_>
          11 9 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 14 4 1 -1.</_>
        <_>
          33 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 7 11 3 -1.</_>
        <_>
          24 8 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 3 4 -1.</_>
        <_>
          13 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 4 4 -1.</_>
        <_>
          7 9 2 2 2.</_>
        <_>
          9 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 2 -1.</_>
        <_>
          21 9 1 1 2.</_>
        <_>
          22 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 1 6 -1.</_>
        <_>
          0 7 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 1 5 2.</_>
        <_>
          19 0 1 5 -1.</_>
        <_>
          21 0 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 2 9 3 -1.</_>
        <_>
          27 3 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 11 3 3 -1.</_>
        <_>
          8 10 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 8 4 -1.</_>
        <_>
          18 8 4 2 2.</_>
        <_>
          22 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 2 4 -1.</_>
        <_>
          15 11 1 2 2.</_>
        <_>
          16 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 6 4 -1.</_>
        <_>
          7 3 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 8 4 4 -1.</_>
        <_>
          16 8 2 2 2.</_>
        <_>
          18 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 0 3 2 -1.</_>
        <_>
          28 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 20 2 -1.</_>
        <_>
          16 4 10 1 2.</_>
        <_>
          26 5 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 14 2 -1.</_>
        <_>
          17 5 7 1 2.</_>
        <_>
          24 6 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 8 2 -1.</_>
        <_>
          2 14 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 5 1 2.</_>
        <_>
          0 14 5 1 -1.</_>
        <_>
          18 14 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 12 15 -1.</_>
        <_>
          6 5 12 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 24 1 -1.</_>
        <_>
          4 2 24 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 8 -1.</_>
        <_>
          11 6 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 6 1 -1.</_>
        <_>
          22 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 5 3 -1.</_>
        <_>
          5 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 2 1 2 -1.</_>
        <_>
          34 2 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 10 2 2 -1.</_>
        <_>
          19 10 1 1 2.</_>
        <_>
          20 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 6 8 2 -1.</_>
        <_>
          23 6 4 1 2.</_>
        <_>
          27 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 5 9 -1.</_>
        <_>
          15 3 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 11 8 2 -1.</_>
        <_>
          30 11 4 1 2.</_>
        <_>
          34 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 2 -1.</_>
        <_>
          18 10 1 1 2.</_>
        <_>
          19 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 2 2 -1.</_>
        <_>
          21 10 1 1 2.</_>
        <_>
          22 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 1 1 -1.</_>
        <_>
          11 14 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 4 -1.</_>
        <_>
          27 9 2 2 2.</_>
        <_>
          29 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 2 4 -1.</_>
        <_>
          28 9 1 2 2.</_>
        <_>
          29 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 1 3 -1.</_>
        <_>
          8 8 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 12 2 -1.</_>
        <_>
          4 7 6 1 2.</_>
        <_>
          10 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 9 6 -1.</_>
        <_>
          25 9 3 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 1 10 14 -1.</_>
        <_>
          23 1 5 7 2.</_>
        <_>
          28 8 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 3 2 -1.</_>
        <_>
          9 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 11 4 -1.</_>
        <_>
          19 2 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 2 -1.</_>
        <_>
          21 9 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 7 13 3 2.</_>
        <_>
          21 11 13 3 -1.</_>
        <_>
          21 3 13 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 14 6 -1.</_>
        <_>
          5 8 7 3 2.</_>
        <_>
          12 11 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 12 2 3 -1.</_>
        <_>
          37 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 32 2 -1.</_>
        <_>
          2 12 16 1 2.</_>
        <_>
          18 13 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 15 2 2.</_>
        <_>
          3 6 15 2 -1.</_>
        <_>
          15 6 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 2 2 -1.</_>
        <_>
          25 4 1 1 2.</_>
        <_>
          26 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 3 1 -1.</_>
        <_>
          1 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 5 4 -1.</_>
        <_>
          12 7 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 1 2 6 2.</_>
        <_>
          36 9 2 6 -1.</_>
        <_>
          0 9 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 23 4 -1.</_>
        <_>
          7 12 23 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 30 8 -1.</_>
        <_>
          4 9 30 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 3 3 -1.</_>
        <_>
          10 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          31 11 4 4 -1.</_>
        <_>
          33 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 8 2 -1.</_>
        <_>
          22 10 4 1 2.</_>
        <_>
          26 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 29 2 2.</_>
        <_>
          5 12 29 2 -1.</_>
        <_>
          5 4 29 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 29 3 2.</_>
        <_>
          6 11 29 3 -1.</_>
        <_>
          4 5 29 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 12 3 -1.</_>
        <_>
          14 13 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 4 4 -1.</_>
        <_>
          9 8 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 9 6 2 -1.</_>
        <_>
          22 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 12 9 2 -1.</_>
        <_>
          19 13 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 8 2 -1.</_>
        <_>
          15 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 11 9 -1.</_>
        <_>
          0 9 11 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 12 4 -1.</_>
        <_>
          27 10 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 2 4 -1.</_>
        <_>
          36 13 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 2 2 -1.</_>
        <_>
          12 9 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 4 22 2 -1.</_>
        <_>
          15 4 11 1 2.</_>
        <_>
          26 5 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 4 6 -1.</_>
        <_>
          21 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 20 4 -1.</_>
        <_>
          25 11 10 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 9 4 -1.</_>
        <_>
          15 10 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 8 2 -1.</_>
        <_>
          3 8 4 1 2.</_>
        <_>
          7 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 3 -1.</_>
        <_>
          15 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 4 5 -1.</_>
        <_>
          29 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 1 14 -1.</_>
        <_>
          0 8 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 9 6 5 -1.</_>
        <_>
          26 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 15 6 -1.</_>
        <_>
          18 6 5 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 18 2 -1.</_>
        <_>
          12 12 9 1 2.</_>
        <_>
          21 13 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 8 2 -1.</_>
        <_>
          3 9 4 1 2.</_>
        <_>
          7 10 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 9 3 -1.</_>
        <_>
          15 4 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 4 4 -1.</_>
        <_>
          28 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 3 3 -1.</_>
        <_>
          29 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 4 6 -1.</_>
        <_>
          6 3 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 4 -1.</_>
        <_>
          21 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 6 2 4 -1.</_>
        <_>
          37 13 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 3 6 -1.</_>
        <_>
          11 5 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 10 24 3 -1.</_>
        <_>
          9 10 8 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 3 8 2.</_>
        <_>
          16 7 3 8 -1.</_>
        <_>
          2 5 3 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 2 3 -1.</_>
        <_>
          13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 2 5 -1.</_>
        <_>
          16 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 4 2 -1.</_>
        <_>
          11 5 2 1 2.</_>
        <_>
          13 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 6 -1.</_>
        <_>
          17 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 7 1 8 -1.</_>
        <_>
          37 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 9 8 6 -1.</_>
        <_>
          5 10 4 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 6 2 -1.</_>
        <_>
          26 10 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 1 -1.</_>
        <_>
          3 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 7 -1.</_>
        <_>
          17 8 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 6 3 4 -1.</_>
        <_>
          31 7 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          35 0 3 4 -1.</_>
        <_>
          26 8 3 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 36 1 -1.</_>
        <_>
          10 7 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 10 2 -1.</_>
        <_>
          2 7 5 1 2.</_>
        <_>
          7 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 8 2 -1.</_>
        <_>
          34 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 32 2 -1.</_>
        <_>
          4 13 16 1 2.</_>
        <_>
          20 14 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 13 4 2 -1.</_>
        <_>
          33 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 30 2 -1.</_>
        <_>
          3 13 15 1 2.</_>
        <_>
          18 14 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 12 8 -1.</_>
        <_>
          3 7 6 4 2.</_>
        <_>
          9 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 6 2 -1.</_>
        <_>
          22 5 3 1 2.</_>
        <_>
          25 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 11 2 2.</_>
        <_>
          27 1 11 2 -1.</_>
        <_>
          1 1 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 2 1 -1.</_>
        <_>
          2 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 7 4 3 -1.</_>
        <_>
          26 8 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 9 4 4 -1.</_>
        <_>
          19 9 2 2 2.</_>
        <_>
          21 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 4 2 2 -1.</_>
        <_>
          24 4 1 1 2.</_>
        <_>
          25 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 16 6 -1.</_>
        <_>
          22 11 16 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 27 2 -1.</_>
        <_>
          9 1 27 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 3 3 -1.</_>
        <_>
          19 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 5 3 -1.</_>
        <_>
          7 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 4 -1.</_>
        <_>
          16 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 3 3 -1.</_>
        <_>
          15 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 1 1 2.</_>
        <_>
          11 8 1 1 -1.</_>
        <_>
          17 8 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 8 4 2 -1.</_>
        <_>
          22 13 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 8 2 6 -1.</_>
        <_>
          36 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 4 6 7 -1.</_>
        <_>
          30 4 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 4 3 -1.</_>
        <_>
          5 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 8 6 -1.</_>
        <_>
          4 9 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 14 3 1 2.</_>
        <_>
          27 10 3 1 -1.</_>
        <_>
          17 10 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 18 6 -1.</_>
        <_>
          1 11 18 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 4 3 -1.</_>
        <_>
          14 7 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 3 -1.</_>
        <_>
          9 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 9 1 -1.</_>
        <_>
          9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 4 1 -1.</_>
        <_>
          2 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 2 12 -1.</_>
        <_>
          3 0 1 6 2.</_>
        <_>
          4 6 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 1 8 -1.</_>
        <_>
          28 7 1 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 4 -1.</_>
        <_>
          18 10 1 2 2.</_>
        <_>
          19 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 7 4 4 -1.</_>
        <_>
          33 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 27 15 -1.</_>
        <_>
          6 5 27 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 9 7 2.</_>
        <_>
          12 5 9 7 -1.</_>
        <_>
          16 5 9 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 2 2 -1.</_>
        <_>
          22 4 1 1 2.</_>
        <_>
          23 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 5 3 1 -1.</_>
        <_>
          22 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 14 2 -1.</_>
        <_>
          5 9 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 3 -1.</_>
        <_>
          9 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 9 6 2 -1.</_>
        <_>
          26 9 3 1 2.</_>
        <_>
          29 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 10 2 -1.</_>
        <_>
          27 8 5 1 2.</_>
        <_>
          32 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 3 3 -1.</_>
        <_>
          22 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          29 5 6 2 -1.</_>
        <_>
          16 12 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 6 4 -1.</_>
        <_>
          16 8 3 2 2.</_>
        <_>
          19 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 15 3 -1.</_>
        <_>
          7 8 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 3 1 -1.</_>
        <_>
          23 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 11 2 -1.</_>
        <_>
          15 12 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 8 1 2.</_>
        <_>
          5 8 8 1 -1.</_>
        <_>
          27 8 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 8 2 -1.</_>
        <_>
          8 6 4 1 2.</_>
        <_>
          12 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 5 7 9 -1.</_>
        <_>
          27 8 7 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 12 1 2 -1.</_>
        <_>
          37 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 7 10 8 -1.</_>
        <_>
          23 7 5 4 2.</_>
        <_>
          28 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 14 4 1 -1.</_>
        <_>
          35 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 8 1 -1.</_>
        <_>
          22 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 5 3 -1.</_>
        <_>
          8 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 2 2 -1.</_>
        <_>
          8 11 1 1 2.</_>
        <_>
          9 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 2 4 -1.</_>
        <_>
          19 10 1 2 2.</_>
        <_>
          20 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 30 2 -1.</_>
        <_>
          5 12 15 1 2.</_>
        <_>
          20 13 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 11 3 3 -1.</_>
        <_>
          32 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 6 3 -1.</_>
        <_>
          9 12 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 4 4 -1.</_>
        <_>
          7 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 4 1 -1.</_>
        <_>
          18 5 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 1 4 2.</_>
        <_>
          9 5 1 4 -1.</_>
        <_>
          37 5 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 1 1 -1.</_>
        <_>
          36 12 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 1 3 -1.</_>
        <_>
          13 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 5 1 -1.</_>
        <_>
          11 6 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 8 4 -1.</_>
        <_>
          6 0 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 6 4 1 -1.</_>
        <_>
          25 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 2 2 -1.</_>
        <_>
          12 4 1 1 2.</_>
        <_>
          13 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 18 11 2.</_>
        <_>
          20 1 18 11 -1.</_>
        <_>
          0 1 18 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 36 3 -1.</_>
        <_>
          2 13 36 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 8 6 -1.</_>
        <_>
          7 10 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 8 1 -1.</_>
        <_>
          29 0 8 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 10 3 -1.</_>
        <_>
          9 2 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 6 3 1 -1.</_>
        <_>
          14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 1 2.</_>
        <_>
          34 0 3 1 -1.</_>
        <_>
          0 0 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 26 4 -1.</_>
        <_>
          11 4 26 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 4 1 -1.</_>
        <_>
          1 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 8 2 -1.</_>
        <_>
          17 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 1 3 2.</_>
        <_>
          0 10 1 3 -1.</_>
        <_>
          34 12 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 3 3 -1.</_>
        <_>
          9 9 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 8 3 4 -1.</_>
        <_>
          30 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 8 15 7 -1.</_>
        <_>
          16 8 5 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 3 -1.</_>
        <_>
          3 9 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 13 3 2.</_>
        <_>
          24 1 13 3 -1.</_>
        <_>
          0 1 13 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 15 1 -1.</_>
        <_>
          16 9 15 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 10 6 4 -1.</_>
        <_>
          34 10 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 5 4 4 -1.</_>
        <_>
          31 6 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 12 4 3 -1.</_>
        <_>
          5 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 8 1 -1.</_>
        <_>
          17 10 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 6 3 -1.</_>
        <_>
          6 7 2 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 7 5 4 -1.</_>
        <_>
          6 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 6 2 -1.</_>
        <_>
          8 13 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 24 8 -1.</_>
        <_>
          10 9 24 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 1 3 -1.</_>
        <_>
          9 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 1 1 -1.</_>
        <_>
          19 3 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 6 4 -1.</_>
        <_>
          29 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 4 2 -1.</_>
        <_>
          14 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 12 1 -1.</_>
        <_>
          25 11 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 25 3 -1.</_>
        <_>
          5 7 25 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 28 2 -1.</_>
        <_>
          1 12 14 1 2.</_>
        <_>
          15 13 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 10 6 -1.</_>
        <_>
          3 11 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 12 7 -1.</_>
        <_>
          15 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 2 2.</_>
        <_>
          30 8 4 2 -1.</_>
        <_>
          10 8 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 3 7 3 -1.</_>
        <_>
          25 4 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 8 8 2 -1.</_>
        <_>
          26 1 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 7 3 4 -1.</_>
        <_>
          31 8 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          30 7 4 7 -1.</_>
        <_>
          32 7 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 1 3 2.</_>
        <_>
          1 8 1 3 -1.</_>
        <_>
          37 8 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 1 4 -1.</_>
        <_>
          29 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 6 2 -1.</_>
        <_>
          26 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 18 1 -1.</_>
        <_>
          7 11 18 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 1 4 -1.</_>
        <_>
          37 11 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 5 2 2 -1.</_>
        <_>
          26 5 1 1 2.</_>
        <_>
          27 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 4 1 -1.</_>
        <_>
          7 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 2 1 -1.</_>
        <_>
          5 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 22 2 -1.</_>
        <_>
          5 11 11 1 2.</_>
        <_>
          16 12 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 3 12 2 -1.</_>
        <_>
          14 3 6 1 2.</_>
        <_>
          20 4 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 3 -1.</_>
        <_>
          18 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 5 2 -1.</_>
        <_>
          16 13 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 36 9 -1.</_>
        <_>
          1 9 36 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 5 2 -1.</_>
        <_>
          7 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 3 10 -1.</_>
        <_>
          15 2 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 5 12 2 -1.</_>
        <_>
          0 14 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 5 4 2 -1.</_>
        <_>
          24 5 2 1 2.</_>
        <_>
          26 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 13 4 2 -1.</_>
        <_>
          36 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 11 4 -1.</_>
        <_>
          12 11 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 4 3 -1.</_>
        <_>
          28 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 8 1 -1.</_>
        <_>
          34 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 12 4 -1.</_>
        <_>
          4 9 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 10 4 -1.</_>
        <_>
          7 10 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 9 6 -1.</_>
        <_>
          2 9 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 13 2 2 -1.</_>
        <_>
          36 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 20 6 -1.</_>
        <_>
          8 3 20 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 2 11 3 -1.</_>
        <_>
          16 3 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 8 3 -1.</_>
        <_>
          13 4 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 12 2 3 -1.</_>
        <_>
          22 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 2 -1.</_>
        <_>
          16 5 1 1 2.</_>
        <_>
          17 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 8 1 2.</_>
        <_>
          8 6 8 1 -1.</_>
        <_>
          2 6 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 8 2 -1.</_>
        <_>
          33 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 12 4 -1.</_>
        <_>
          6 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 28 10 -1.</_>
        <_>
          5 5 28 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 8 3 2.</_>
        <_>
          9 0 8 3 -1.</_>
        <_>
          3 12 8 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 6 4 -1.</_>
        <_>
          14 8 3 2 2.</_>
        <_>
          17 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 15 2 2.</_>
        <_>
          7 8 15 2 -1.</_>
        <_>
          17 8 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 22 2 -1.</_>
        <_>
          11 14 11 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 5 1 2.</_>
        <_>
          23 14 5 1 -1.</_>
        <_>
          27 8 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 24 2 -1.</_>
        <_>
          6 8 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 4 3 8 -1.</_>
        <_>
          30 6 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 3 5 -1.</_>
        <_>
          8 10 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 19 1 2.</_>
        <_>
          18 13 19 1 -1.</_>
        <_>
          2 13 19 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 5 -1.</_>
        <_>
          9 10 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 2 3 -1.</_>
        <_>
          9 11 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 12 17 1 2.</_>
        <_>
          4 11 17 1 -1.</_>
        <_>
          10 13 17 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 14 6 1 -1.</_>
        <_>
          23 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 14 2 1 -1.</_>
        <_>
          25 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 3 5 -1.</_>
        <_>
          29 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 20 2 -1.</_>
        <_>
          17 11 10 1 2.</_>
        <_>
          27 12 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 19 3 2.</_>
        <_>
          4 3 19 3 -1.</_>
        <_>
          6 3 19 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 22 4 -1.</_>
        <_>
          7 3 22 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 2 3 10 -1.</_>
        <_>
          16 3 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 8 12 6 -1.</_>
        <_>
          7 10 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 2 3 2.</_>
        <_>
          29 7 2 3 -1.</_>
        <_>
          5 7 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 0 3 4 -1.</_>
        <_>
          35 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 4 -1.</_>
        <_>
          14 9 2 2 2.</_>
        <_>
          16 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 21 3 2.</_>
        <_>
          16 0 21 3 -1.</_>
        <_>
          8 12 21 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 4 4 -1.</_>
        <_>
          27 7 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 22 2 2.</_>
        <_>
          0 4 22 2 -1.</_>
        <_>
          14 0 22 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 14 4 1 -1.</_>
        <_>
          3 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 34 2 -1.</_>
        <_>
          2 13 17 1 2.</_>
        <_>
          19 14 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 1 3 4 -1.</_>
        <_>
          35 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 1 14 14 -1.</_>
        <_>
          24 1 7 7 2.</_>
        <_>
          31 8 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 3 23 4 -1.</_>
        <_>
          2 4 23 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 13 1 2 -1.</_>
        <_>
          37 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 7 2 -1.</_>
        <_>
          15 8 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 4 4 -1.</_>
        <_>
          8 3 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          31 12 4 3 -1.</_>
        <_>
          31 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 2 4 -1.</_>
        <_>
          15 8 1 2 2.</_>
        <_>
          16 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 3 5 -1.</_>
        <_>
          30 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 12 2 -1.</_>
        <_>
          7 12 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 30 6 -1.</_>
        <_>
          3 11 30 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 6 4 -1.</_>
        <_>
          11 2 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 1 3 -1.</_>
        <_>
          9 8 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 3 2 -1.</_>
        <_>
          3 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 2 2 -1.</_>
        <_>
          20 5 1 1 2.</_>
        <_>
          21 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 6 -1.</_>
        <_>
          14 9 1 3 2.</_>
        <_>
          15 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 1 3 8 -1.</_>
        <_>
          21 3 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 6 8 -1.</_>
        <_>
          20 2 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 14 2 1 -1.</_>
        <_>
          34 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 6 -1.</_>
        <_>
          28 9 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 5 -1.</_>
        <_>
          28 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 16 4 -1.</_>
        <_>
          10 2 8 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 2 3 -1.</_>
        <_>
          13 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 3 7 2 -1.</_>
        <_>
          31 3 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          36 8 1 6 -1.</_>
        <_>
          36 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 6 6 -1.</_>
        <_>
          29 10 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 5 3 -1.</_>
        <_>
          3 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 4 -1.</_>
        <_>
          18 11 1 2 2.</_>
        <_>
          19 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 8 2 -1.</_>
        <_>
          0 14 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 33 4 -1.</_>
        <_>
          11 1 11 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 6 3 -1.</_>
        <_>
          19 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 4 6 -1.</_>
        <_>
          6 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 4 -1.</_>
        <_>
          18 9 1 2 2.</_>
        <_>
          19 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 15 7 -1.</_>
        <_>
          25 5 5 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 11 6 -1.</_>
        <_>
          27 10 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 6 5 -1.</_>
        <_>
          13 6 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 16 6 -1.</_>
        <_>
          7 10 16 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 6 6 -1.</_>
        <_>
          8 5 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 12 11 2 -1.</_>
        <_>
          16 11 11 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 9 2 -1.</_>
        <_>
          17 11 9 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 6 6 1 -1.</_>
        <_>
          24 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 3 4 -1.</_>
        <_>
          28 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 3 3 1 -1.</_>
        <_>
          25 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 29 2 -1.</_>
        <_>
          2 9 29 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 4 2 -1.</_>
        <_>
          14 5 2 1 2.</_>
        <_>
          16 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 3 8 12 -1.</_>
        <_>
          29 0 4 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 5 -1.</_>
        <_>
          10 8 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 1 6 2.</_>
        <_>
          14 8 1 6 -1.</_>
        <_>
          6 8 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 6 2 -1.</_>
        <_>
          17 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 8 2 -1.</_>
        <_>
          8 8 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 6 8 -1.</_>
        <_>
          19 2 2 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 2 4 4 -1.</_>
        <_>
          8 3 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 7 5 3 -1.</_>
        <_>
          27 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 1 14 -1.</_>
        <_>
          0 7 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 2 6 -1.</_>
        <_>
          20 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 4 2 -1.</_>
        <_>
          30 9 2 1 2.</_>
        <_>
          32 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 2 10 3 -1.</_>
        <_>
          25 3 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 9 6 5 -1.</_>
        <_>
          10 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 14 8 -1.</_>
        <_>
          1 0 7 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 15 1 -1.</_>
        <_>
          13 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 4 6 -1.</_>
        <_>
          28 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 14 2 -1.</_>
        <_>
          13 12 7 1 2.</_>
        <_>
          20 13 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 2 3 3 -1.</_>
        <_>
          26 3 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 11 2 4 -1.</_>
        <_>
          24 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 6 3 -1.</_>
        <_>
          14 0 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 3 -1.</_>
        <_>
          9 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 4 2 -1.</_>
        <_>
          28 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 13 9 -1.</_>
        <_>
          12 8 13 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 3 6 2.</_>
        <_>
          34 8 3 6 -1.</_>
        <_>
          0 8 3 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 3 10 6 2.</_>
        <_>
          20 1 10 6 -1.</_>
        <_>
          28 1 10 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 12 4 3 -1.</_>
        <_>
          24 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 22 3 -1.</_>
        <_>
          1 13 22 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 5 3 -1.</_>
        <_>
          9 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 4 3 -1.</_>
        <_>
          10 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 4 -1.</_>
        <_>
          18 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 2 5 -1.</_>
        <_>
          18 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 4 3 -1.</_>
        <_>
          27 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 9 12 3 -1.</_>
        <_>
          29 9 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 36 10 -1.</_>
        <_>
          15 7 18 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 8 2 4 -1.</_>
        <_>
          30 9 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 10 8 3 2.</_>
        <_>
          7 8 8 3 -1.</_>
        <_>
          5 12 8 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 2 4 -1.</_>
        <_>
          21 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 3 4 -1.</_>
        <_>
          8 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 0 1 14 -1.</_>
        <_>
          37 7 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 14 5 -1.</_>
        <_>
          7 10 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 8 1 2.</_>
        <_>
          0 14 8 1 -1.</_>
        <_>
          0 14 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 8 2 2.</_>
        <_>
          1 9 8 2 -1.</_>
        <_>
          27 9 8 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 1 2 2.</_>
        <_>
          27 7 1 2 -1.</_>
        <_>
          11 7 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 4 3 -1.</_>
        <_>
          21 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 3 4 -1.</_>
        <_>
          30 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 5 2 2 -1.</_>
        <_>
          12 5 1 1 2.</_>
        <_>
          13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 1 2 2.</_>
        <_>
          37 11 1 2 -1.</_>
        <_>
          13 9 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 3 5 6 -1.</_>
        <_>
          31 5 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 3 29 12 -1.</_>
        <_>
          4 7 29 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          10 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 8 6 -1.</_>
        <_>
          0 8 4 3 2.</_>
        <_>
          4 11 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 8 1 2.</_>
        <_>
          24 7 8 1 -1.</_>
        <_>
          2 7 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 4 -1.</_>
        <_>
          19 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 11 6 2 -1.</_>
        <_>
          26 11 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 1 3 7 -1.</_>
        <_>
          20 1 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 5 -1.</_>
        <_>
          9 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 2 -1.</_>
        <_>
          17 9 2 1 2.</_>
        <_>
          19 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 2 8 -1.</_>
        <_>
          19 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 8 16 7 -1.</_>
        <_>
          25 8 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 8 1 3 -1.</_>
        <_>
          5 9 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 6 4 -1.</_>
        <_>
          29 9 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 29 4 -1.</_>
        <_>
          5 8 29 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 6 7 6 -1.</_>
        <_>
          25 8 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 4 12 11 -1.</_>
        <_>
          5 4 4 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 6 2 9 -1.</_>
        <_>
          37 6 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 1 3 7 -1.</_>
        <_>
          22 2 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 6 -1.</_>
        <_>
          19 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 5 4 6 -1.</_>
        <_>
          31 7 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 12 4 3 -1.</_>
        <_>
          24 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 12 8 -1.</_>
        <_>
          22 7 6 4 2.</_>
        <_>
          28 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 2 4 -1.</_>
        <_>
          16 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 4 6 -1.</_>
        <_>
          9 3 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 13 1 2.</_>
        <_>
          13 14 13 1 -1.</_>
        <_>
          1 14 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 3 -1.</_>
        <_>
          16 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 28 2 -1.</_>
        <_>
          4 13 14 1 2.</_>
        <_>
          18 14 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 3 1 2.</_>
        <_>
          2 5 3 1 -1.</_>
        <_>
          10 5 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 4 3 -1.</_>
        <_>
          29 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          34 12 2 1 -1.</_>
        <_>
          34 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 10 8 5 -1.</_>
        <_>
          25 9 8 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 3 4 3 -1.</_>
        <_>
          30 4 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 0 10 3 -1.</_>
        <_>
          27 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 6 7 -1.</_>
        <_>
          4 8 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 9 2 -1.</_>
        <_>
          13 1 9 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 13 2 -1.</_>
        <_>
          17 5 13 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 15 6 -1.</_>
        <_>
          22 9 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 0 2 2 -1.</_>
        <_>
          36 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 3 10 -1.</_>
        <_>
          20 0 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 2 4 -1.</_>
        <_>
          0 13 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 2 4 -1.</_>
        <_>
          7 7 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 7 3 8 -1.</_>
        <_>
          0 11 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 2 -1.</_>
        <_>
          15 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 4 1 -1.</_>
        <_>
          15 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 4 6 3 -1.</_>
        <_>
          28 5 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          30 3 2 10 -1.</_>
        <_>
          36 10 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 8 10 -1.</_>
        <_>
          17 5 4 5 2.</_>
        <_>
          21 10 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 9 3 1 -1.</_>
        <_>
          35 9 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 5 4 2 -1.</_>
        <_>
          21 5 2 1 2.</_>
        <_>
          23 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 9 1 2.</_>
        <_>
          28 8 9 1 -1.</_>
        <_>
          20 12 9 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 12 3 3 2.</_>
        <_>
          29 9 3 3 -1.</_>
        <_>
          35 9 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 4 -1.</_>
        <_>
          23 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 3 4 -1.</_>
        <_>
          29 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 10 13 1 2.</_>
        <_>
          21 14 13 1 -1.</_>
        <_>
          23 14 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 7 3 -1.</_>
        <_>
          26 11 7 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 1 4 2.</_>
        <_>
          7 10 1 4 -1.</_>
        <_>
          11 10 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 1 5 2.</_>
        <_>
          7 9 1 5 -1.</_>
        <_>
          11 9 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 2 5 -1.</_>
        <_>
          23 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 3 2 -1.</_>
        <_>
          30 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 3 4 -1.</_>
        <_>
          30 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 4 1 -1.</_>
        <_>
          8 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 8 2 -1.</_>
        <_>
          14 13 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 4 4 -1.</_>
        <_>
          9 7 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 9 5 6 -1.</_>
        <_>
          4 9 5 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 2 -1.</_>
        <_>
          14 9 2 1 2.</_>
        <_>
          16 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 23 4 -1.</_>
        <_>
          2 8 23 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 4 2 -1.</_>
        <_>
          9 6 2 1 2.</_>
        <_>
          11 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 7 2 -1.</_>
        <_>
          3 3 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 10 4 2 -1.</_>
        <_>
          1 10 2 1 2.</_>
        <_>
          3 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 12 2 3 -1.</_>
        <_>
          33 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 14 3 2.</_>
        <_>
          3 3 14 3 -1.</_>
        <_>
          1 3 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 1 2 6 2.</_>
        <_>
          19 9 2 6 -1.</_>
        <_>
          35 9 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 32 7 -1.</_>
        <_>
          12 2 16 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 13 3 1 -1.</_>
        <_>
          5 8 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 2 2 -1.</_>
        <_>
          18 7 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 11 8 2 -1.</_>
        <_>
          27 11 4 1 2.</_>
        <_>
          31 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 7 4 -1.</_>
        <_>
          15 11 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 17 2 -1.</_>
        <_>
          14 1 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 4 4 2 -1.</_>
        <_>
          24 4 2 1 2.</_>
        <_>
          26 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 3 5 -1.</_>
        <_>
          12 6 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 9 19 1 2.</_>
        <_>
          19 14 19 1 -1.</_>
        <_>
          9 4 19 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 12 1 -1.</_>
        <_>
          13 11 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 3 1 -1.</_>
        <_>
          7 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 3 4 -1.</_>
        <_>
          11 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 14 3 -1.</_>
        <_>
          12 11 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 6 5 4 -1.</_>
        <_>
          25 6 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 0 18 2 -1.</_>
        <_>
          12 1 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 6 1 -1.</_>
        <_>
          7 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 2 2 -1.</_>
        <_>
          19 11 1 1 2.</_>
        <_>
          20 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 3 1 -1.</_>
        <_>
          8 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 2 4 -1.</_>
        <_>
          14 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 9 2 -1.</_>
        <_>
          10 11 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 4 3 -1.</_>
        <_>
          2 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 7 11 1 -1.</_>
        <_>
          14 11 11 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 19 8 -1.</_>
        <_>
          4 9 19 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 4 3 -1.</_>
        <_>
          17 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 8 3 -1.</_>
        <_>
          1 7 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 4 11 -1.</_>
        <_>
          31 0 2 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          32 5 4 2 -1.</_>
        <_>
          33 6 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 5 2 6 -1.</_>
        <_>
          20 0 2 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 0 3 3 -1.</_>
        <_>
          22 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 3 3 -1.</_>
        <_>
          11 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 4 3 3 -1.</_>
        <_>
          23 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 5 3 -1.</_>
        <_>
          19 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 11 1 4 -1.</_>
        <_>
          37 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 10 4 2 -1.</_>
        <_>
          33 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 9 1 6 -1.</_>
        <_>
          37 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 11 1 4 -1.</_>
        <_>
          37 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 6 4 -1.</_>
        <_>
          12 2 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 4 1 -1.</_>
        <_>
          7 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 12 9 -1.</_>
        <_>
          0 8 12 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 9 4 -1.</_>
        <_>
          11 2 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 13 2 2 -1.</_>
        <_>
          22 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 10 2 -1.</_>
        <_>
          4 8 5 1 2.</_>
        <_>
          9 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 2 25 10 2.</_>
        <_>
          0 5 25 10 -1.</_>
        <_>
          6 5 25 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 6 8 -1.</_>
        <_>
          0 7 3 4 2.</_>
        <_>
          3 11 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 3 2 2.</_>
        <_>
          31 9 3 2 -1.</_>
        <_>
          5 11 3 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 6 5 -1.</_>
        <_>
          30 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 6 6 -1.</_>
        <_>
          30 9 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 7 2 -1.</_>
        <_>
          10 13 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 12 6 3 -1.</_>
        <_>
          23 13 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 4 4 4 -1.</_>
        <_>
          33 5 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 9 2 4 2.</_>
        <_>
          23 10 2 4 -1.</_>
        <_>
          1 8 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 2 11 3 -1.</_>
        <_>
          13 3 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 2 -1.</_>
        <_>
          14 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 8 2 -1.</_>
        <_>
          16 0 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 1 2 1 -1.</_>
        <_>
          24 3 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 8 1 -1.</_>
        <_>
          32 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 4 6 -1.</_>
        <_>
          7 5 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 11 20 4 -1.</_>
        <_>
          14 6 10 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 6 3 1 -1.</_>
        <_>
          22 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 4 -1.</_>
        <_>
          20 9 2 2 2.</_>
        <_>
          22 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 11 2 2.</_>
        <_>
          24 12 11 2 -1.</_>
        <_>
          20 2 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 14 12 -1.</_>
        <_>
          2 2 7 6 2.</_>
        <_>
          9 8 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 6 2 -1.</_>
        <_>
          8 12 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 8 7 -1.</_>
        <_>
          11 5 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 6 6 -1.</_>
        <_>
          0 1 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 2 2 -1.</_>
        <_>
          2 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 0 2 2 -1.</_>
        <_>
          26 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 26 2 -1.</_>
        <_>
          6 7 13 1 2.</_>
        <_>
          19 8 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 24 2 2.</_>
        <_>
          10 13 24 2 -1.</_>
        <_>
          0 13 24 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 26 6 2.</_>
        <_>
          12 9 26 6 -1.</_>
        <_>
          0 9 26 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 10 2 -1.</_>
        <_>
          21 10 5 1 2.</_>
        <_>
          26 11 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 4 4 -1.</_>
        <_>
          11 8 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 9 2 3 -1.</_>
        <_>
          28 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 6 2 -1.</_>
        <_>
          20 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 6 4 -1.</_>
        <_>
          20 9 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 11 1 2.</_>
        <_>
          23 8 11 1 -1.</_>
        <_>
          9 8 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 22 3 2.</_>
        <_>
          8 4 22 3 -1.</_>
        <_>
          16 12 22 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 14 3 -1.</_>
        <_>
          9 10 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 4 2 -1.</_>
        <_>
          29 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 1 2 14 -1.</_>
        <_>
          36 8 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 1 8 5 -1.</_>
        <_>
          30 3 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 2 6 -1.</_>
        <_>
          5 9 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 6 5 -1.</_>
        <_>
          8 6 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 10 6 4 -1.</_>
        <_>
          15 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 6 -1.</_>
        <_>
          15 9 2 3 2.</_>
        <_>
          17 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 10 2 -1.</_>
        <_>
          33 8 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 2 8 3 -1.</_>
        <_>
          24 2 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          29 9 4 6 -1.</_>
        <_>
          9 9 4 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 10 3 2.</_>
        <_>
          26 6 10 3 -1.</_>
        <_>
          2 6 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 1 8 -1.</_>
        <_>
          0 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 4 3 -1.</_>
        <_>
          16 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 7 4 -1.</_>
        <_>
          15 10 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 4 3 -1.</_>
        <_>
          8 7 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 4 -1.</_>
        <_>
          22 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 3 3 -1.</_>
        <_>
          26 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 4 -1.</_>
        <_>
          10 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 6 5 -1.</_>
        <_>
          10 10 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 2 -1.</_>
        <_>
          11 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 13 1 2.</_>
        <_>
          7 10 13 1 -1.</_>
        <_>
          25 10 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 5 -1.</_>
        <_>
          16 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 5 3 -1.</_>
        <_>
          29 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 3 8 -1.</_>
        <_>
          13 4 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 11 12 4 -1.</_>
        <_>
          29 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 3 2 3 -1.</_>
        <_>
          28 3 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 3 3 2.</_>
        <_>
          5 9 3 3 -1.</_>
        <_>
          29 9 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 2 5 2.</_>
        <_>
          23 7 2 5 -1.</_>
        <_>
          9 7 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 5 10 10 -1.</_>
        <_>
          24 5 5 5 2.</_>
        <_>
          29 10 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 7 2 -1.</_>
        <_>
          5 9 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 34 2 -1.</_>
        <_>
          4 13 17 1 2.</_>
        <_>
          21 14 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 12 11 3 -1.</_>
        <_>
          25 13 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 6 2 -1.</_>
        <_>
          3 8 3 1 2.</_>
        <_>
          6 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 2 2 -1.</_>
        <_>
          21 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 9 3 -1.</_>
        <_>
          14 12 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 28 2 -1.</_>
        <_>
          12 13 14 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 20 13 2.</_>
        <_>
          0 1 20 13 -1.</_>
        <_>
          18 1 20 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 6 4 -1.</_>
        <_>
          17 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 7 2 4 -1.</_>
        <_>
          23 9 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 8 8 -1.</_>
        <_>
          30 7 4 4 2.</_>
        <_>
          34 11 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 2 -1.</_>
        <_>
          27 9 2 1 2.</_>
        <_>
          29 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 6 3 -1.</_>
        <_>
          8 10 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 12 2 -1.</_>
        <_>
          6 9 6 1 2.</_>
        <_>
          12 10 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 10 9 3 -1.</_>
        <_>
          26 10 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 4 2 -1.</_>
        <_>
          0 11 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 6 3 -1.</_>
        <_>
          27 7 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 5 2 2 -1.</_>
        <_>
          24 5 1 1 2.</_>
        <_>
          25 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 30 8 -1.</_>
        <_>
          2 8 30 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 12 6 -1.</_>
        <_>
          26 11 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 13 4 2 -1.</_>
        <_>
          7 8 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 2 2 -1.</_>
        <_>
          23 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 14 10 1 2.</_>
        <_>
          27 11 10 1 -1.</_>
        <_>
          1 11 10 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 2 3 8 -1.</_>
        <_>
          11 4 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          37 13 1 1 2.</_>
        <_>
          37 8 1 1 -1.</_>
        <_>
          37 8 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 3 4 -1.</_>
        <_>
          27 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 1 4 2.</_>
        <_>
          33 11 1 4 -1.</_>
        <_>
          5 11 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 24 1 -1.</_>
        <_>
          22 8 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 38 2 -1.</_>
        <_>
          0 12 19 1 2.</_>
        <_>
          19 13 19 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 37 4 -1.</_>
        <_>
          0 3 37 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 2 6 -1.</_>
        <_>
          19 8 1 3 2.</_>
        <_>
          20 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 3 -1.</_>
        <_>
          18 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 6 1 -1.</_>
        <_>
          19 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 9 2 -1.</_>
        <_>
          4 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 3 2 -1.</_>
        <_>
          6 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 3 8 -1.</_>
        <_>
          14 4 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 4 9 11 -1.</_>
        <_>
          6 4 3 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 4 2 -1.</_>
        <_>
          8 8 2 1 2.</_>
        <_>
          10 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 9 6 6 -1.</_>
        <_>
          32 9 3 3 2.</_>
        <_>
          35 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 6 4 -1.</_>
        <_>
          19 11 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 8 1 -1.</_>
        <_>
          4 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 6 1 -1.</_>
        <_>
          4 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 2 -1.</_>
        <_>
          21 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 10 10 -1.</_>
        <_>
          30 0 5 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 2 4 -1.</_>
        <_>
          8 4 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 12 4 -1.</_>
        <_>
          5 10 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 4 1 3 -1.</_>
        <_>
          15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 5 4 -1.</_>
        <_>
          21 11 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 2 2 -1.</_>
        <_>
          13 5 1 1 2.</_>
        <_>
          14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 11 2 2.</_>
        <_>
          23 5 11 2 -1.</_>
        <_>
          3 5 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 18 1 -1.</_>
        <_>
          25 8 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 2 2 -1.</_>
        <_>
          36 13 1 1 2.</_>
        <_>
          37 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 20 2 -1.</_>
        <_>
          12 11 10 1 2.</_>
        <_>
          22 12 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 2 1 -1.</_>
        <_>
          37 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 6 2 6 -1.</_>
        <_>
          22 8 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 4 2 -1.</_>
        <_>
          12 8 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 10 4 3 -1.</_>
        <_>
          27 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 1 14 1 -1.</_>
        <_>
          28 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 1 8 -1.</_>
        <_>
          0 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 2 2 -1.</_>
        <_>
          14 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 4 30 2 -1.</_>
        <_>
          2 5 30 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 6 3 -1.</_>
        <_>
          16 4 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 1 8 -1.</_>
        <_>
          13 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 6 1 -1.</_>
        <_>
          27 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 2 -1.</_>
        <_>
          16 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 10 1 -1.</_>
        <_>
          6 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 11 12 4 -1.</_>
        <_>
          8 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 2 1 2.</_>
        <_>
          1 0 2 1 -1.</_>
        <_>
          1 14 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 8 2 2 -1.</_>
        <_>
          24 8 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 10 2 5 -1.</_>
        <_>
          14 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 2 1 -1.</_>
        <_>
          17 9 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          35 12 1 2 -1.</_>
        <_>
          35 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 13 2 2 -1.</_>
        <_>
          24 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 22 1 2.</_>
        <_>
          0 4 22 1 -1.</_>
        <_>
          10 8 22 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 6 -1.</_>
        <_>
          9 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 4 3 -1.</_>
        <_>
          17 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 4 8 -1.</_>
        <_>
          26 7 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 5 2 3 -1.</_>
        <_>
          30 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 8 2 -1.</_>
        <_>
          3 7 4 1 2.</_>
        <_>
          7 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 16 3 -1.</_>
        <_>
          17 2 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 12 4 3 -1.</_>
        <_>
          34 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 6 6 2 -1.</_>
        <_>
          24 6 3 1 2.</_>
        <_>
          27 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 0 3 12 -1.</_>
        <_>
          33 1 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          34 0 3 3 -1.</_>
        <_>
          35 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 1 1 -1.</_>
        <_>
          36 3 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 9 3 -1.</_>
        <_>
          3 4 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 22 1 -1.</_>
        <_>
          22 3 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 1 1 12 -1.</_>
        <_>
          37 4 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 3 4 -1.</_>
        <_>
          3 7 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 12 1 2 -1.</_>
        <_>
          2 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 1 16 10 -1.</_>
        <_>
          17 1 8 5 2.</_>
        <_>
          25 6 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 6 3 -1.</_>
        <_>
          0 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 3 1 3 -1.</_>
        <_>
          20 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 4 1 -1.</_>
        <_>
          16 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 20 2 2.</_>
        <_>
          16 13 20 2 -1.</_>
        <_>
          10 3 20 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 18 2 -1.</_>
        <_>
          18 12 9 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 32 9 -1.</_>
        <_>
          4 9 32 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 2 7 1 -1.</_>
        <_>
          12 9 7 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 5 1 2.</_>
        <_>
          24 11 5 1 -1.</_>
        <_>
          8 11 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 2 2 -1.</_>
        <_>
          26 10 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 16 4 -1.</_>
        <_>
          3 9 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 17 3 -1.</_>
        <_>
          13 12 17 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 9 4 3 -1.</_>
        <_>
          33 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 8 1 7 2.</_>
        <_>
          28 6 1 7 -1.</_>
        <_>
          34 6 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 37 4 -1.</_>
        <_>
          0 10 37 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 18 3 -1.</_>
        <_>
          25 5 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 2 2 -1.</_>
        <_>
          14 13 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 16 6 -1.</_>
        <_>
          18 10 16 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 18 4 2.</_>
        <_>
          8 3 18 4 -1.</_>
        <_>
          20 3 18 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 6 1 -1.</_>
        <_>
          10 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 7 -1.</_>
        <_>
          18 0 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 2 5 -1.</_>
        <_>
          18 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 1 3 8 -1.</_>
        <_>
          19 3 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 1 2.</_>
        <_>
          29 6 2 1 -1.</_>
        <_>
          1 6 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 7 2 1 -1.</_>
        <_>
          21 7 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          32 8 4 2 -1.</_>
        <_>
          32 8 2 1 2.</_>
        <_>
          34 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 4 2 -1.</_>
        <_>
          28 8 2 1 2.</_>
        <_>
          30 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 6 2 -1.</_>
        <_>
          12 9 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 0 8 4 -1.</_>
        <_>
          7 1 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          36 5 2 10 -1.</_>
        <_>
          36 5 1 5 2.</_>
        <_>
          37 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 2 3 -1.</_>
        <_>
          1 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 4 4 -1.</_>
        <_>
          30 9 2 2 2.</_>
        <_>
          32 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 6 10 4 -1.</_>
        <_>
          28 6 5 2 2.</_>
        <_>
          33 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 4 3 -1.</_>
        <_>
          28 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 6 1 -1.</_>
        <_>
          13 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 4 1 -1.</_>
        <_>
          15 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 21 3 -1.</_>
        <_>
          16 2 7 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 6 4 -1.</_>
        <_>
          28 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 15 4 -1.</_>
        <_>
          25 0 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 12 8 -1.</_>
        <_>
          13 6 6 4 2.</_>
        <_>
          19 10 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 1 1 2.</_>
        <_>
          11 12 1 1 -1.</_>
        <_>
          7 12 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 1 8 2.</_>
        <_>
          36 4 1 8 -1.</_>
        <_>
          0 4 1 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 3 11 -1.</_>
        <_>
          19 0 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 6 7 -1.</_>
        <_>
          6 7 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 5 6 10 -1.</_>
        <_>
          28 5 2 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 0 4 9 -1.</_>
        <_>
          26 1 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 7 14 4 -1.</_>
        <_>
          25 9 7 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 22 2 -1.</_>
        <_>
          6 13 11 1 2.</_>
        <_>
          17 14 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 2 7 -1.</_>
        <_>
          20 8 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 16 8 -1.</_>
        <_>
          1 7 8 4 2.</_>
        <_>
          9 11 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 1 6 -1.</_>
        <_>
          0 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 8 6 4 -1.</_>
        <_>
          31 8 3 2 2.</_>
        <_>
          34 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 10 2 2 -1.</_>
        <_>
          29 10 1 1 2.</_>
        <_>
          30 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 2 2 -1.</_>
        <_>
          25 7 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 3 5 -1.</_>
        <_>
          6 6 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 1 2.</_>
        <_>
          10 9 2 1 -1.</_>
        <_>
          26 9 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 11 6 4 -1.</_>
        <_>
          24 11 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 7 6 -1.</_>
        <_>
          4 4 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          32 9 4 2 -1.</_>
        <_>
          32 9 2 1 2.</_>
        <_>
          34 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 7 5 2 -1.</_>
        <_>
          33 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 6 6 -1.</_>
        <_>
          19 9 3 3 2.</_>
        <_>
          22 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 34 2 -1.</_>
        <_>
          3 7 17 1 2.</_>
        <_>
          20 8 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 4 6 -1.</_>
        <_>
          15 7 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 9 33 2 -1.</_>
        <_>
          13 9 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 21 2 -1.</_>
        <_>
          9 13 21 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 10 4 -1.</_>
        <_>
          21 9 5 2 2.</_>
        <_>
          26 11 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 10 4 -1.</_>
        <_>
          5 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 4 6 -1.</_>
        <_>
          16 9 2 3 2.</_>
        <_>
          18 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 15 8 -1.</_>
        <_>
          10 8 15 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 10 9 -1.</_>
        <_>
          5 9 10 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 2 -1.</_>
        <_>
          16 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 12 3 -1.</_>
        <_>
          32 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 4 3 -1.</_>
        <_>
          11 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 10 5 4 2.</_>
        <_>
          4 9 5 4 -1.</_>
        <_>
          30 9 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 3 4 2.</_>
        <_>
          4 8 3 4 -1.</_>
        <_>
          30 8 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 8 4 -1.</_>
        <_>
          17 8 4 2 2.</_>
        <_>
          21 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 2 4 6 -1.</_>
        <_>
          34 2 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 9 6 2 -1.</_>
        <_>
          28 9 3 1 2.</_>
        <_>
          31 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 4 -1.</_>
        <_>
          16 8 1 2 2.</_>
        <_>
          17 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 7 1 2.</_>
        <_>
          0 6 7 1 -1.</_>
        <_>
          8 10 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 1 4 2.</_>
        <_>
          0 8 1 4 -1.</_>
        <_>
          30 6 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 11 6 3 -1.</_>
        <_>
          24 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 12 9 3 -1.</_>
        <_>
          26 13 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 3 3 -1.</_>
        <_>
          22 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 27 4 -1.</_>
        <_>
          6 12 27 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 0 6 14 -1.</_>
        <_>
          32 0 3 7 2.</_>
        <_>
          35 7 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 4 8 -1.</_>
        <_>
          13 6 4 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 1 3 8 -1.</_>
        <_>
          27 3 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 12 4 3 -1.</_>
        <_>
          21 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 3 3 -1.</_>
        <_>
          32 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 4 7 -1.</_>
        <_>
          9 8 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 2 5 -1.</_>
        <_>
          19 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 7 3 -1.</_>
        <_>
          3 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 1 3 -1.</_>
        <_>
          4 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 2 -1.</_>
        <_>
          18 9 2 1 2.</_>
        <_>
          20 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 1 3 -1.</_>
        <_>
          27 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 2 1 -1.</_>
        <_>
          26 10 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 22 2 -1.</_>
        <_>
          3 13 11 1 2.</_>
        <_>
          14 14 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 36 9 -1.</_>
        <_>
          13 3 12 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 6 14 -1.</_>
        <_>
          28 6 3 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 2 4 -1.</_>
        <_>
          29 9 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 14 6 1 -1.</_>
        <_>
          25 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 14 4 -1.</_>
        <_>
          20 5 7 2 2.</_>
        <_>
          27 7 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 3 7 -1.</_>
        <_>
          28 8 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 4 6 -1.</_>
        <_>
          21 9 2 3 2.</_>
        <_>
          23 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 2 4 2 -1.</_>
        <_>
          25 2 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 11 4 1 -1.</_>
        <_>
          11 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 4 -1.</_>
        <_>
          16 11 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 12 4 1 -1.</_>
        <_>
          27 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 10 2 -1.</_>
        <_>
          27 7 5 1 2.</_>
        <_>
          32 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 13 3 -1.</_>
        <_>
          15 8 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 4 -1.</_>
        <_>
          7 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 4 10 -1.</_>
        <_>
          0 3 2 5 2.</_>
        <_>
          2 8 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 2 -1.</_>
        <_>
          5 14 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 8 2 -1.</_>
        <_>
          11 6 4 1 2.</_>
        <_>
          15 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 7 2 -1.</_>
        <_>
          13 12 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 10 3 2.</_>
        <_>
          24 7 10 3 -1.</_>
        <_>
          4 7 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 5 2 -1.</_>
        <_>
          15 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 12 1 2.</_>
        <_>
          11 10 12 1 -1.</_>
        <_>
          21 10 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 24 9 -1.</_>
        <_>
          7 9 24 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 8 6 -1.</_>
        <_>
          25 10 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 10 2 -1.</_>
        <_>
          12 1 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 20 2 -1.</_>
        <_>
          1 10 10 1 2.</_>
        <_>
          11 11 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 3 4 -1.</_>
        <_>
          4 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 3 4 -1.</_>
        <_>
          4 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 4 3 -1.</_>
        <_>
          14 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 14 3 1 2.</_>
        <_>
          35 8 3 1 -1.</_>
        <_>
          31 8 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 9 5 5 -1.</_>
        <_>
          32 10 5 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 1 6 3 -1.</_>
        <_>
          26 2 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 5 2 6 -1.</_>
        <_>
          37 11 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 3 3 3 -1.</_>
        <_>
          25 4 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 11 4 1 -1.</_>
        <_>
          22 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 5 4 -1.</_>
        <_>
          13 2 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 23 2 -1.</_>
        <_>
          0 2 23 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 8 2 -1.</_>
        <_>
          21 8 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 14 3 1 -1.</_>
        <_>
          32 9 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 1 5 2.</_>
        <_>
          26 10 1 5 -1.</_>
        <_>
          30 10 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 12 3 -1.</_>
        <_>
          7 7 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 19 3 2.</_>
        <_>
          15 6 19 3 -1.</_>
        <_>
          11 6 19 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 22 3 -1.</_>
        <_>
          14 9 22 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 1 4 -1.</_>
        <_>
          0 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 3 6 -1.</_>
        <_>
          26 5 3 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 2 8 8 -1.</_>
        <_>
          26 6 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 6 6 -1.</_>
        <_>
          0 10 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 7 2 6 -1.</_>
        <_>
          36 5 2 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 3 1 -1.</_>
        <_>
          3 8 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 4 -1.</_>
        <_>
          14 10 1 2 2.</_>
        <_>
          15 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 33 10 -1.</_>
        <_>
          0 8 33 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 3 5 -1.</_>
        <_>
          32 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 4 3 -1.</_>
        <_>
          20 2 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 5 6 3 -1.</_>
        <_>
          26 5 3 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 10 2 -1.</_>
        <_>
          0 8 5 1 2.</_>
        <_>
          5 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 9 4 4 -1.</_>
        <_>
          34 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 6 2 -1.</_>
        <_>
          4 13 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 3 2 -1.</_>
        <_>
          16 12 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 5 4 5 -1.</_>
        <_>
          33 5 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 7 3 3 -1.</_>
        <_>
          16 8 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 6 4 4 -1.</_>
        <_>
          27 7 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 3 -1.</_>
        <_>
          17 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 2 -1.</_>
        <_>
          17 5 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 18 3 -1.</_>
        <_>
          26 8 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 2 4 -1.</_>
        <_>
          13 11 1 2 2.</_>
        <_>
          14 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 4 -1.</_>
        <_>
          17 9 2 2 2.</_>
        <_>
          19 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 1 3 -1.</_>
        <_>
          19 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 3 1 -1.</_>
        <_>
          21 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 4 4 5 -1.</_>
        <_>
          30 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 11 16 2 -1.</_>
        <_>
          10 11 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 6 1 -1.</_>
        <_>
          9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 2 3 -1.</_>
        <_>
          11 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 2 4 -1.</_>
        <_>
          1 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 7 12 1 -1.</_>
        <_>
          30 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 8 2 5 -1.</_>
        <_>
          37 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 0 11 1 -1.</_>
        <_>
          26 1 11 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 30 2 -1.</_>
        <_>
          2 12 15 1 2.</_>
        <_>
          17 13 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 28 2 -1.</_>
        <_>
          8 13 14 1 2.</_>
        <_>
          22 14 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 2 2 -1.</_>
        <_>
          5 8 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 5 4 -1.</_>
        <_>
          27 7 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 0 3 2 -1.</_>
        <_>
          27 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 6 2 -1.</_>
        <_>
          8 4 3 1 2.</_>
        <_>
          11 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 20 2 -1.</_>
        <_>
          13 4 10 1 2.</_>
        <_>
          23 5 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 8 2 -1.</_>
        <_>
          11 5 4 1 2.</_>
        <_>
          15 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 4 6 -1.</_>
        <_>
          29 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 6 6 -1.</_>
        <_>
          6 5 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 5 8 2 -1.</_>
        <_>
          10 5 4 1 2.</_>
        <_>
          14 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 2 3 -1.</_>
        <_>
          1 10 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 13 2 -1.</_>
        <_>
          5 0 13 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 11 3 3 -1.</_>
        <_>
          28 12 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 4 1 -1.</_>
        <_>
          6 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 5 2 -1.</_>
        <_>
          16 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 6 2 -1.</_>
        <_>
          8 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 30 12 -1.</_>
        <_>
          10 6 10 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 2 2 2.</_>
        <_>
          5 8 2 2 -1.</_>
        <_>
          31 8 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 10 4 -1.</_>
        <_>
          0 12 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 18 6 -1.</_>
        <_>
          17 9 9 3 2.</_>
        <_>
          26 12 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 5 2 -1.</_>
        <_>
          20 11 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 2 2 -1.</_>
        <_>
          10 5 1 1 2.</_>
        <_>
          11 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 9 3 -1.</_>
        <_>
          15 11 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 4 2 -1.</_>
        <_>
          1 11 2 1 2.</_>
        <_>
          3 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 3 2 -1.</_>
        <_>
          16 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 1 9 -1.</_>
        <_>
          22 6 1 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 12 4 -1.</_>
        <_>
          8 12 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 26 7 2.</_>
        <_>
          7 1 26 7 -1.</_>
        <_>
          7 1 26 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 6 2 -1.</_>
        <_>
          1 11 3 1 2.</_>
        <_>
          4 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 3 3 3 -1.</_>
        <_>
          19 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 2 -1.</_>
        <_>
          20 9 1 1 2.</_>
        <_>
          21 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 18 6 -1.</_>
        <_>
          4 10 18 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 3 8 -1.</_>
        <_>
          14 5 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 9 3 -1.</_>
        <_>
          16 13 3 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 14 2 1 -1.</_>
        <_>
          3 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 0 3 2 -1.</_>
        <_>
          33 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 4 2 -1.</_>
        <_>
          9 5 2 1 2.</_>
        <_>
          11 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 24 1 -1.</_>
        <_>
          4 7 24 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 3 2 -1.</_>
        <_>
          8 3 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 6 4 -1.</_>
        <_>
          7 8 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 14 3 -1.</_>
        <_>
          8 10 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 3 9 -1.</_>
        <_>
          17 4 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 9 1 4 -1.</_>
        <_>
          28 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 8 4 -1.</_>
        <_>
          15 0 4 2 2.</_>
        <_>
          19 2 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 10 1 -1.</_>
        <_>
          22 5 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 2 4 -1.</_>
        <_>
          27 7 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 1 14 14 -1.</_>
        <_>
          22 1 7 7 2.</_>
        <_>
          29 8 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 14 2 -1.</_>
        <_>
          22 0 7 1 2.</_>
        <_>
          29 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 27 6 -1.</_>
        <_>
          3 2 27 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 7 2 8 -1.</_>
        <_>
          15 0 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 3 2 12 -1.</_>
        <_>
          30 0 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 12 6 3 -1.</_>
        <_>
          22 12 6 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 2 4 -1.</_>
        <_>
          16 2 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 4 4 -1.</_>
        <_>
          11 2 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 2 10 12 -1.</_>
        <_>
          14 2 5 6 2.</_>
        <_>
          19 8 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 20 9 -1.</_>
        <_>
          20 0 10 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 6 4 -1.</_>
        <_>
          26 10 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 20 6 -1.</_>
        <_>
          0 10 10 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 6 4 2 -1.</_>
        <_>
          25 6 2 1 2.</_>
        <_>
          27 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 3 1 -1.</_>
        <_>
          15 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 9 2 2 -1.</_>
        <_>
          24 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 6 4 6 -1.</_>
        <_>
          34 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 6 2 -1.</_>
        <_>
          20 4 3 1 2.</_>
        <_>
          23 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 2 2 -1.</_>
        <_>
          25 8 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 3 3 6 -1.</_>
        <_>
          15 3 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 5 2 -1.</_>
        <_>
          1 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 8 2 -1.</_>
        <_>
          29 7 4 1 2.</_>
        <_>
          33 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 3 1 -1.</_>
        <_>
          15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 10 2 -1.</_>
        <_>
          28 7 5 1 2.</_>
        <_>
          33 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 2 8 -1.</_>
        <_>
          8 0 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 0 4 3 -1.</_>
        <_>
          23 1 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 8 4 6 -1.</_>
        <_>
          15 8 2 3 2.</_>
        <_>
          17 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 2 3 -1.</_>
        <_>
          3 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 11 2 4 -1.</_>
        <_>
          32 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 1 4 -1.</_>
        <_>
          15 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 16 1 -1.</_>
        <_>
          28 7 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 4 9 -1.</_>
        <_>
          12 5 4 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 30 1 -1.</_>
        <_>
          16 12 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 4 3 -1.</_>
        <_>
          2 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 6 2 -1.</_>
        <_>
          20 5 3 1 2.</_>
        <_>
          23 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 3 3 -1.</_>
        <_>
          10 12 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 6 3 -1.</_>
        <_>
          19 13 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 2 -1.</_>
        <_>
          17 10 1 1 2.</_>
        <_>
          18 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 3 5 -1.</_>
        <_>
          8 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 0 3 2 -1.</_>
        <_>
          34 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 3 2 -1.</_>
        <_>
          0 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 11 2 4 -1.</_>
        <_>
          33 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 3 1 -1.</_>
        <_>
          5 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 0 8 4 -1.</_>
        <_>
          34 0 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 16 2 -1.</_>
        <_>
          5 9 8 1 2.</_>
        <_>
          13 10 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 8 1 -1.</_>
        <_>
          16 12 8 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 3 8 -1.</_>
        <_>
          35 7 3 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 4 1 2.</_>
        <_>
          3 12 4 1 -1.</_>
        <_>
          15 12 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 8 1 2.</_>
        <_>
          5 8 8 1 -1.</_>
        <_>
          5 14 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 1 2 2.</_>
        <_>
          17 8 1 2 -1.</_>
        <_>
          1 8 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 2 2.</_>
        <_>
          32 2 2 2 -1.</_>
        <_>
          8 2 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 3 4 2.</_>
        <_>
          5 5 3 4 -1.</_>
        <_>
          17 5 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 28 3 -1.</_>
        <_>
          5 9 28 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 3 8 -1.</_>
        <_>
          31 7 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 9 1 -1.</_>
        <_>
          13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 10 2 -1.</_>
        <_>
          26 8 5 1 2.</_>
        <_>
          31 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 13 3 1 2.</_>
        <_>
          26 12 3 1 -1.</_>
        <_>
          22 12 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 21 1 2.</_>
        <_>
          10 13 21 1 -1.</_>
        <_>
          10 13 21 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 11 2 4 -1.</_>
        <_>
          21 11 1 2 2.</_>
        <_>
          22 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 3 7 -1.</_>
        <_>
          12 7 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 2 2 -1.</_>
        <_>
          31 7 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 4 5 -1.</_>
        <_>
          11 10 4 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 4 6 -1.</_>
        <_>
          11 9 4 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 7 1 -1.</_>
        <_>
          6 7 7 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 8 2 2.</_>
        <_>
          25 9 8 2 -1.</_>
        <_>
          7 9 8 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 14 1 -1.</_>
        <_>
          18 11 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 6 3 -1.</_>
        <_>
          17 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 8 4 -1.</_>
        <_>
          8 9 4 2 2.</_>
        <_>
          12 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 1 5 2.</_>
        <_>
          25 8 1 5 -1.</_>
        <_>
          29 10 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 1 8 -1.</_>
        <_>
          0 1 1 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 3 -1.</_>
        <_>
          17 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 5 2 2.</_>
        <_>
          28 6 5 2 -1.</_>
        <_>
          26 10 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 24 5 -1.</_>
        <_>
          6 10 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 6 -1.</_>
        <_>
          20 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 5 4 6 -1.</_>
        <_>
          28 7 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 12 8 -1.</_>
        <_>
          5 7 6 4 2.</_>
        <_>
          11 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 2 3 -1.</_>
        <_>
          8 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 3 1 -1.</_>
        <_>
          27 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 3 -1.</_>
        <_>
          15 10 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 3 1 12 -1.</_>
        <_>
          37 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 6 8 -1.</_>
        <_>
          24 7 6 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 4 2 -1.</_>
        <_>
          15 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 8 2 -1.</_>
        <_>
          4 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 4 5 -1.</_>
        <_>
          8 7 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 3 9 3 -1.</_>
        <_>
          23 4 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 20 4 -1.</_>
        <_>
          26 9 10 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 4 6 -1.</_>
        <_>
          12 7 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 4 4 5 2.</_>
        <_>
          16 6 4 5 -1.</_>
        <_>
          32 6 4 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 10 3 2.</_>
        <_>
          26 5 10 3 -1.</_>
        <_>
          6 5 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 6 5 -1.</_>
        <_>
          3 8 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 31 9 -1.</_>
        <_>
          3 8 31 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 6 4 -1.</_>
        <_>
          20 11 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 1 4 2.</_>
        <_>
          36 11 1 4 -1.</_>
        <_>
          6 7 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 10 2 -1.</_>
        <_>
          20 11 5 1 2.</_>
        <_>
          25 12 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 2 -1.</_>
        <_>
          8 9 2 1 2.</_>
        <_>
          10 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 6 5 3 -1.</_>
        <_>
          29 7 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 12 4 -1.</_>
        <_>
          0 12 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 7 3 2 -1.</_>
        <_>
          25 8 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 2 -1.</_>
        <_>
          28 10 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 4 2 -1.</_>
        <_>
          7 9 2 1 2.</_>
        <_>
          9 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 4 2 -1.</_>
        <_>
          13 9 2 1 2.</_>
        <_>
          15 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 22 2 -1.</_>
        <_>
          3 4 11 1 2.</_>
        <_>
          14 5 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 10 4 5 -1.</_>
        <_>
          35 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 6 1 -1.</_>
        <_>
          9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 10 3 4 -1.</_>
        <_>
          30 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 4 5 6 -1.</_>
        <_>
          26 6 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 2 -1.</_>
        <_>
          15 10 1 1 2.</_>
        <_>
          16 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 3 5 -1.</_>
        <_>
          9 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 7 12 3 -1.</_>
        <_>
          21 8 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 34 2 -1.</_>
        <_>
          3 12 17 1 2.</_>
        <_>
          20 13 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 5 3 -1.</_>
        <_>
          17 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 6 5 -1.</_>
        <_>
          19 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 4 1 -1.</_>
        <_>
          8 11 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 6 2 -1.</_>
        <_>
          23 5 3 1 2.</_>
        <_>
          26 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 7 4 2 -1.</_>
        <_>
          28 10 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 17 2 -1.</_>
        <_>
          4 8 17 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 2 10 3 -1.</_>
        <_>
          23 3 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 11 3 4 -1.</_>
        <_>
          0 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 30 2 -1.</_>
        <_>
          11 13 15 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 11 3 -1.</_>
        <_>
          16 6 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 4 2 2.</_>
        <_>
          9 5 4 2 -1.</_>
        <_>
          3 13 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 3 -1.</_>
        <_>
          10 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 11 6 -1.</_>
        <_>
          3 11 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 6 7 -1.</_>
        <_>
          5 8 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 5 2 2.</_>
        <_>
          27 6 5 2 -1.</_>
        <_>
          7 6 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 10 2 -1.</_>
        <_>
          7 6 10 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 5 9 -1.</_>
        <_>
          4 7 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 2 6 -1.</_>
        <_>
          8 8 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 20 4 -1.</_>
        <_>
          11 9 20 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 14 2 1 -1.</_>
        <_>
          33 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 8 10 -1.</_>
        <_>
          8 4 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 1 3 2.</_>
        <_>
          9 9 1 3 -1.</_>
        <_>
          7 9 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 6 1 -1.</_>
        <_>
          32 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 16 2 -1.</_>
        <_>
          13 3 8 1 2.</_>
        <_>
          21 4 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 10 2 -1.</_>
        <_>
          12 14 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 4 6 5 -1.</_>
        <_>
          32 6 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 4 15 9 -1.</_>
        <_>
          19 7 15 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 2 9 3 -1.</_>
        <_>
          23 3 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 7 6 3 -1.</_>
        <_>
          3 7 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 1 2 -1.</_>
        <_>
          20 9 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 5 4 -1.</_>
        <_>
          5 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 0 3 2 -1.</_>
        <_>
          23 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 18 4 2.</_>
        <_>
          17 9 18 4 -1.</_>
        <_>
          5 9 18 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 25 4 -1.</_>
        <_>
          12 12 25 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 3 5 -1.</_>
        <_>
          3 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 5 2 9 -1.</_>
        <_>
          20 4 2 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 6 4 2 -1.</_>
        <_>
          33 6 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 24 2 -1.</_>
        <_>
          17 5 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 32 2 -1.</_>
        <_>
          20 4 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 14 10 -1.</_>
        <_>
          3 5 14 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 4 2 -1.</_>
        <_>
          21 9 2 1 2.</_>
        <_>
          23 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 10 2 -1.</_>
        <_>
          21 9 5 1 2.</_>
        <_>
          26 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 6 6 -1.</_>
        <_>
          27 4 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 24 10 -1.</_>
        <_>
          13 4 12 5 2.</_>
        <_>
          25 9 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 10 2 -1.</_>
        <_>
          3 7 5 1 2.</_>
        <_>
          8 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 15 4 -1.</_>
        <_>
          9 0 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 10 6 -1.</_>
        <_>
          4 9 5 3 2.</_>
        <_>
          9 12 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 6 2 -1.</_>
        <_>
          16 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 1 18 4 -1.</_>
        <_>
          8 2 18 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 8 3 1 2.</_>
        <_>
          35 10 3 1 -1.</_>
        <_>
          33 10 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 1 1 -1.</_>
        <_>
          37 14 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 7 10 2 -1.</_>
        <_>
          24 7 5 1 2.</_>
        <_>
          29 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 5 6 -1.</_>
        <_>
          22 7 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 4 -1.</_>
        <_>
          21 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 2 4 -1.</_>
        <_>
          26 8 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 3 1 -1.</_>
        <_>
          9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 3 6 -1.</_>
        <_>
          9 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 2 4 -1.</_>
        <_>
          22 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 3 1 -1.</_>
        <_>
          21 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 5 6 4 -1.</_>
        <_>
          34 7 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 3 8 12 -1.</_>
        <_>
          13 3 4 6 2.</_>
        <_>
          17 9 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 13 4 -1.</_>
        <_>
          16 8 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 5 2 2.</_>
        <_>
          12 13 5 2 -1.</_>
        <_>
          4 1 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 3 2 -1.</_>
        <_>
          12 8 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          0 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 16 3 2.</_>
        <_>
          3 5 16 3 -1.</_>
        <_>
          17 1 16 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 9 3 6 -1.</_>
        <_>
          35 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 6 1 -1.</_>
        <_>
          9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 2 2 -1.</_>
        <_>
          11 5 1 1 2.</_>
        <_>
          12 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 9 2 -1.</_>
        <_>
          25 11 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 7 2 4 -1.</_>
        <_>
          21 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 1 2 -1.</_>
        <_>
          0 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 24 1 -1.</_>
        <_>
          6 14 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 4 8 -1.</_>
        <_>
          12 7 2 4 2.</_>
        <_>
          14 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 4 7 3 -1.</_>
        <_>
          31 5 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 2 7 4 -1.</_>
        <_>
          29 2 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          29 9 4 4 -1.</_>
        <_>
          29 9 2 2 2.</_>
        <_>
          31 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 4 6 3 -1.</_>
        <_>
          32 5 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 28 2 -1.</_>
        <_>
          0 11 14 1 2.</_>
        <_>
          14 12 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 1 1 2.</_>
        <_>
          15 8 1 1 -1.</_>
        <_>
          35 14 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 7 2 -1.</_>
        <_>
          18 13 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 12 12 -1.</_>
        <_>
          0 2 6 6 2.</_>
        <_>
          6 8 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 8 2 5 -1.</_>
        <_>
          34 8 1 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 4 2 2 -1.</_>
        <_>
          19 4 1 1 2.</_>
        <_>
          20 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 13 4 2 -1.</_>
        <_>
          26 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 4 2 -1.</_>
        <_>
          18 4 2 1 2.</_>
        <_>
          20 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 25 1 2.</_>
        <_>
          3 14 25 1 -1.</_>
        <_>
          13 14 25 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 5 2 -1.</_>
        <_>
          31 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 3 2 -1.</_>
        <_>
          12 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 2 -1.</_>
        <_>
          0 11 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 2 4 -1.</_>
        <_>
          17 11 1 2 2.</_>
        <_>
          18 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 1 -1.</_>
        <_>
          16 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 10 3 1 -1.</_>
        <_>
          35 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 3 3 -1.</_>
        <_>
          3 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 4 3 -1.</_>
        <_>
          2 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 34 2 -1.</_>
        <_>
          3 0 17 1 2.</_>
        <_>
          20 1 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 9 1 6 -1.</_>
        <_>
          37 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 3 2 2 -1.</_>
        <_>
          12 3 1 1 2.</_>
        <_>
          13 4 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 4 8 3 -1.</_>
        <_>
          26 5 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 2 -1.</_>
        <_>
          16 10 2 1 2.</_>
        <_>
          18 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 2 8 3 -1.</_>
        <_>
          30 4 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 0 10 1 -1.</_>
        <_>
          11 0 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 2 6 4 -1.</_>
        <_>
          19 9 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 2 2 -1.</_>
        <_>
          11 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 12 1 -1.</_>
        <_>
          20 4 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 12 7 -1.</_>
        <_>
          7 8 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 2 2 -1.</_>
        <_>
          2 9 1 1 2.</_>
        <_>
          3 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 20 1 -1.</_>
        <_>
          12 11 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 4 2 -1.</_>
        <_>
          6 1 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 4 3 -1.</_>
        <_>
          3 7 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 19 3 -1.</_>
        <_>
          8 11 19 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 9 3 3 -1.</_>
        <_>
          9 10 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 11 1 1 2.</_>
        <_>
          15 8 1 1 -1.</_>
        <_>
          27 14 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 11 6 4 -1.</_>
        <_>
          29 13 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 5 4 2 -1.</_>
        <_>
          34 5 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          33 7 2 4 -1.</_>
        <_>
          32 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 6 6 1 -1.</_>
        <_>
          18 6 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 24 6 -1.</_>
        <_>
          16 1 12 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 8 10 4 -1.</_>
        <_>
          18 10 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 1 7 11 -1.</_>
        <_>
          10 1 7 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 27 3 -1.</_>
        <_>
          8 7 27 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 16 3 -1.</_>
        <_>
          10 10 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 6 4 -1.</_>
        <_>
          24 7 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 7 3 5 -1.</_>
        <_>
          28 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 16 8 -1.</_>
        <_>
          5 9 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 3 -1.</_>
        <_>
          20 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 5 2 -1.</_>
        <_>
          7 12 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 7 3 3 -1.</_>
        <_>
          30 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 2 19 3 -1.</_>
        <_>
          16 3 19 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 20 4 -1.</_>
        <_>
          0 10 10 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 6 5 4 -1.</_>
        <_>
          30 7 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 13 5 1 2.</_>
        <_>
          29 8 5 1 -1.</_>
        <_>
          1 8 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 4 6 -1.</_>
        <_>
          8 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 15 2 -1.</_>
        <_>
          23 0 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 1 4 10 -1.</_>
        <_>
          34 1 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 0 9 1 -1.</_>
        <_>
          15 0 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 4 4 5 -1.</_>
        <_>
          34 5 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 2 2 -1.</_>
        <_>
          17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 2 6 -1.</_>
        <_>
          9 6 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 1 12 -1.</_>
        <_>
          0 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 2 2 -1.</_>
        <_>
          19 9 1 1 2.</_>
        <_>
          20 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 4 36 2 -1.</_>
        <_>
          10 11 18 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 6 4 -1.</_>
        <_>
          19 7 3 2 2.</_>
        <_>
          22 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 2 2 -1.</_>
        <_>
          2 8 1 1 2.</_>
        <_>
          3 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 4 4 -1.</_>
        <_>
          5 5 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 12 2 -1.</_>
        <_>
          5 6 6 1 2.</_>
        <_>
          11 7 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 0 9 8 -1.</_>
        <_>
          28 2 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 2 2 -1.</_>
        <_>
          7 10 1 1 2.</_>
        <_>
          8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 10 4 4 -1.</_>
        <_>
          32 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 0 3 2 -1.</_>
        <_>
          33 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 3 2 -1.</_>
        <_>
          14 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 1 2.</_>
        <_>
          1 8 3 1 -1.</_>
        <_>
          31 8 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 16 3 -1.</_>
        <_>
          11 8 16 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 8 2 2.</_>
        <_>
          24 7 8 2 -1.</_>
        <_>
          2 7 8 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 9 13 2.</_>
        <_>
          6 0 9 13 -1.</_>
        <_>
          22 2 9 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 6 12 5 2.</_>
        <_>
          18 10 12 5 -1.</_>
        <_>
          26 2 12 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 15 8 -1.</_>
        <_>
          10 7 5 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 34 3 -1.</_>
        <_>
          4 4 34 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 5 3 2 -1.</_>
        <_>
          14 5 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 5 8 -1.</_>
        <_>
          18 6 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 13 2 2.</_>
        <_>
          1 4 13 2 -1.</_>
        <_>
          21 0 13 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 9 4 3 -1.</_>
        <_>
          35 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 3 4 -1.</_>
        <_>
          31 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 10 6 5 -1.</_>
        <_>
          26 10 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 3 3 -1.</_>
        <_>
          30 10 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 3 8 12 -1.</_>
        <_>
          19 3 4 6 2.</_>
        <_>
          23 9 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 22 2 -1.</_>
        <_>
          11 8 11 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 12 2 -1.</_>
        <_>
          8 0 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 14 3 1 2.</_>
        <_>
          11 14 3 1 -1.</_>
        <_>
          35 14 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 8 2 -1.</_>
        <_>
          14 5 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 14 4 1 -1.</_>
        <_>
          36 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 1 2 2.</_>
        <_>
          35 2 1 2 -1.</_>
        <_>
          1 2 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 3 3 2.</_>
        <_>
          23 8 3 3 -1.</_>
        <_>
          35 6 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 4 1 -1.</_>
        <_>
          5 11 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 8 2 1 2.</_>
        <_>
          20 12 2 1 -1.</_>
        <_>
          20 12 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 2 6 -1.</_>
        <_>
          1 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 4 7 -1.</_>
        <_>
          29 8 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 3 2 -1.</_>
        <_>
          18 5 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 8 2 -1.</_>
        <_>
          0 11 4 1 2.</_>
        <_>
          4 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 14 4 1 -1.</_>
        <_>
          34 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 3 4 -1.</_>
        <_>
          1 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 15 3 -1.</_>
        <_>
          22 8 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 2 4 2 -1.</_>
        <_>
          34 3 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 8 2 6 -1.</_>
        <_>
          21 8 1 3 2.</_>
        <_>
          22 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 2 2 -1.</_>
        <_>
          11 7 1 1 2.</_>
        <_>
          12 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 5 3 -1.</_>
        <_>
          8 7 5 3 1.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
