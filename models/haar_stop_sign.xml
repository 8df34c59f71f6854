<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>28</height>
  <width>21</width>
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
  <stageNum>11</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>9</maxWeakCount>
      <stageThreshold>-1.7535136938095093e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 4.3716602027416229e-02</internalNodes>
          <leafValues>
            -6.8702292442321777e-01 6.4188575744628906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -4.8788376152515411e-03</internalNodes>
          <leafValues>
            2.7521663904190063e-01 -8.9041846990585327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -5.0776388496160507e-02</internalNodes>
          <leafValues>
            -8.8164240121841431e-01 2.4144665896892548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -1.1213934049010277e-02</internalNodes>
          <leafValues>
            8.1890124082565308e-01 -3.2931977510452271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -3.7751492112874985e-02</internalNodes>
          <leafValues>
            5.3338634967803955e-01 -2.8610867261886597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -5.4711126722395420e-03</internalNodes>
          <leafValues>
            8.0196553468704224e-01 -2.1029958128929138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -6.9020442664623260e-02</internalNodes>
          <leafValues>
            8.1258952617645264e-01 -1.4029173552989960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -7.2473832406103611e-03</internalNodes>
          <leafValues>
            7.6104456186294556e-01 -1.8395715951919556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 3.3589024096727371e-02</internalNodes>
          <leafValues>
            1.8848565220832825e-01 -8.7207341194152832e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>11</maxWeakCount>
      <stageThreshold>-1.4871002435684204e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 9 -1.7162356525659561e-02</internalNodes>
          <leafValues>
            5.8794200420379639e-01 -5.9801298379898071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 3.0114136170595884e-03</internalNodes>
          <leafValues>
            -6.6472613811492920e-01 3.1036987900733948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -1.1357357725501060e-02</internalNodes>
          <leafValues>
            7.9359650611877441e-01 -2.7280616760253906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -1.2153717689216137e-02</internalNodes>
          <leafValues>
            7.5995516777038574e-01 -1.8220369517803192e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 2.2178966552019119e-02</internalNodes>
          <leafValues>
            -1.9495888054370880e-01 6.5787941217422485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -1.1387336067855358e-02</internalNodes>
          <leafValues>
            1.3518999516963959e-01 -8.2714265584945679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -5.0746962428092957e-02</internalNodes>
          <leafValues>
            -8.3688443899154663e-01 1.5119713544845581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 6.4440950751304626e-02</internalNodes>
          <leafValues>
            1.2434593588113785e-01 -8.4798085689544678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 3.5423465073108673e-02</internalNodes>
          <leafValues>
            1.1100964993238449e-01 -7.9792141914367676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -4.7559030354022980e-03</internalNodes>
          <leafValues>
            5.2950793504714966e-01 -2.7134159207344055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 2.1734360605478287e-02</internalNodes>
          <leafValues>
            1.7269203066825867e-01 -7.9747498035430908e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>17</maxWeakCount>
      <stageThreshold>-1.6811134815216064e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 20 -7.2623744606971741e-02</internalNodes>
          <leafValues>
            6.0558092594146729e-01 -3.7355974316596985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -1.2613548897206783e-02</internalNodes>
          <leafValues>
            7.5682204961776733e-01 -2.5207656621932983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -1.0728048160672188e-02</internalNodes>
          <leafValues>
            8.0808430910110474e-01 -1.7621462047100067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -8.0506019294261932e-03</internalNodes>
          <leafValues>
            7.5140684843063354e-01 -1.9522082805633545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 1.9902072846889496e-02</internalNodes>
          <leafValues>
            -6.3130307197570801e-01 2.4578334391117096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -1.2795769609510899e-02</internalNodes>
          <leafValues>
            7.2624337673187256e-01 -1.7045220732688904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -6.2075823545455933e-02</internalNodes>
          <leafValues>
            7.4843829870223999e-01 -1.8839715421199799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 4.3938711285591125e-02</internalNodes>
          <leafValues>
            2.0113711059093475e-01 -9.0634304285049438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -1.8331203609704971e-02</internalNodes>
          <leafValues>
            -7.0133346319198608e-01 1.0905659943819046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -8.0706365406513214e-03</internalNodes>
          <leafValues>
            6.9985854625701904e-01 -1.8472073972225189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 2.0139012485742569e-02</internalNodes>
          <leafValues>
            1.8689224123954773e-01 -6.8386065959930420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 -4.3720416724681854e-02</internalNodes>
          <leafValues>
            5.2711308002471924e-01 -2.2528003156185150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 6.7183077335357666e-02</internalNodes>
          <leafValues>
            1.1266384273767471e-01 -8.8030469417572021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 8.7080568075180054e-02</internalNodes>
          <leafValues>
            -1.8418230116367340e-01 6.3149708509445190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 1.3591102324426174e-02</internalNodes>
          <leafValues>
            -1.1476285010576248e-01 8.3662247657775879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 2.1534661948680878e-01</internalNodes>
          <leafValues>
            1.3910362124443054e-01 -8.2773411273956299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -6.4002148807048798e-02</internalNodes>
          <leafValues>
            -7.0574271678924561e-01 1.4135748147964478e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>25</maxWeakCount>
      <stageThreshold>-1.4935867786407471e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 36 -2.9128622263669968e-02</internalNodes>
          <leafValues>
            5.6313461065292358e-01 -3.5911950469017029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -5.2325315773487091e-03</internalNodes>
          <leafValues>
            6.5704476833343506e-01 -2.5051632523536682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 9.2363916337490082e-03</internalNodes>
          <leafValues>
            -1.6260333359241486e-01 7.8648370504379272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 -8.1940088421106339e-03</internalNodes>
          <leafValues>
            7.1413767337799072e-01 -1.7990273237228394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 2.0161539316177368e-02</internalNodes>
          <leafValues>
            -1.4504334330558777e-01 8.5137140750885010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -2.1927401423454285e-02</internalNodes>
          <leafValues>
            -7.4933928251266479e-01 1.8670335412025452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 2.8980053961277008e-02</internalNodes>
          <leafValues>
            -1.8927161395549774e-01 6.2762939929962158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -1.4598577283322811e-02</internalNodes>
          <leafValues>
            7.3387271165847778e-01 -1.3436527550220490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -1.8762759864330292e-02</internalNodes>
          <leafValues>
            -5.9224784374237061e-01 1.9450931251049042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 1.8009550869464874e-02</internalNodes>
          <leafValues>
            -1.5939526259899139e-01 6.2416541576385498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 9.3510150909423828e-03</internalNodes>
          <leafValues>
            1.1442695558071136e-01 -7.4128818511962891e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 4.1402466595172882e-02</internalNodes>
          <leafValues>
            8.1258140504360199e-02 -8.8429558277130127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 2.3182032629847527e-02</internalNodes>
          <leafValues>
            -1.5411826968193054e-01 6.2535488605499268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -1.2418208643794060e-02</internalNodes>
          <leafValues>
            5.6259685754776001e-01 -1.5647158026695251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 -5.7579204440116882e-03</internalNodes>
          <leafValues>
            2.6819214224815369e-01 -3.3703565597534180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 3.7084538489580154e-03</internalNodes>
          <leafValues>
            1.2195990234613419e-01 -7.7979177236557007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 1.7835546284914017e-02</internalNodes>
          <leafValues>
            -1.9372840225696564e-01 5.2695006132125854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 1.1005794629454613e-02</internalNodes>
          <leafValues>
            -9.9213324487209320e-02 6.9868844747543335e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 1.9729122519493103e-02</internalNodes>
          <leafValues>
            -1.2878355383872986e-01 7.3147428035736084e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -2.4816814810037613e-02</internalNodes>
          <leafValues>
            -7.7676379680633545e-01 1.3019877672195435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -4.4047124683856964e-03</internalNodes>
          <leafValues>
            -6.3603973388671875e-01 1.1042162775993347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -9.4931833446025848e-03</internalNodes>
          <leafValues>
            4.9429616332054138e-01 -1.8680034577846527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -4.2830914258956909e-02</internalNodes>
          <leafValues>
            7.3414856195449829e-01 -1.0547158122062683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 8.7653324007987976e-02</internalNodes>
          <leafValues>
            -1.4523538947105408e-01 5.2048569917678833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 -2.3966360837221146e-02</internalNodes>
          <leafValues>
            5.6879466772079468e-01 -1.1162944138050079e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>31</maxWeakCount>
      <stageThreshold>-1.3002791404724121e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 61 -4.3105419725179672e-02</internalNodes>
          <leafValues>
            5.7812500000000000e-01 -4.6251285076141357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -1.6296137124300003e-02</internalNodes>
          <leafValues>
            4.8691144585609436e-01 -3.3628925681114197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -1.8818259239196777e-02</internalNodes>
          <leafValues>
            7.7936720848083496e-01 -1.2519760429859161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 2.1488249301910400e-02</internalNodes>
          <leafValues>
            -1.4714595675468445e-01 8.0613821744918823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 1.6061007976531982e-02</internalNodes>
          <leafValues>
            -1.3127678632736206e-01 6.5737861394882202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 1.2645995616912842e-01</internalNodes>
          <leafValues>
            -1.8314982950687408e-01 6.5833854675292969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 1.4118545223027468e-03</internalNodes>
          <leafValues>
            1.5841512382030487e-01 -6.9001430273056030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 5.6723058223724365e-03</internalNodes>
          <leafValues>
            -2.4277935922145844e-01 3.3323720097541809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 2.4865444749593735e-02</internalNodes>
          <leafValues>
            8.8508389890193939e-02 -6.9617205858230591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -1.5901453793048859e-02</internalNodes>
          <leafValues>
            7.2442424297332764e-01 -1.3169360160827637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -1.6711327433586121e-01</internalNodes>
          <leafValues>
            -8.3487057685852051e-01 1.1766420304775238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 1.9007679075002670e-02</internalNodes>
          <leafValues>
            7.6183833181858063e-02 -8.5190767049789429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -1.1070669442415237e-01</internalNodes>
          <leafValues>
            -7.2979122400283813e-01 8.6001306772232056e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -3.6337390542030334e-02</internalNodes>
          <leafValues>
            -7.6614397764205933e-01 5.0089806318283081e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -3.5190563648939133e-02</internalNodes>
          <leafValues>
            1.3194254040718079e-01 -5.5860650539398193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -1.6956146806478500e-02</internalNodes>
          <leafValues>
            6.3976651430130005e-01 -1.2273195385932922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 2.2242120467126369e-03</internalNodes>
          <leafValues>
            2.0447306334972382e-01 -4.3649002909660339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 1.3448782265186310e-03</internalNodes>
          <leafValues>
            1.1473271995782852e-01 -5.7500046491622925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 2.5231458246707916e-02</internalNodes>
          <leafValues>
            -1.6944356262683868e-01 4.5152592658996582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 5.0953351892530918e-03</internalNodes>
          <leafValues>
            -1.3355696201324463e-01 4.7585240006446838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 1.3337124139070511e-02</internalNodes>
          <leafValues>
            -1.0598672926425934e-01 7.0931041240692139e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 1.3064280152320862e-02</internalNodes>
          <leafValues>
            -2.3445871472358704e-01 3.1915786862373352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 -2.4732500314712524e-02</internalNodes>
          <leafValues>
            7.4947595596313477e-01 -7.5999177992343903e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 5.4069250822067261e-02</internalNodes>
          <leafValues>
            -1.4364041388034821e-01 5.0649005174636841e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 6.5391145646572113e-02</internalNodes>
          <leafValues>
            -2.1234357357025146e-01 5.2465468645095825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 1.9347084686160088e-02</internalNodes>
          <leafValues>
            -7.0815771818161011e-02 8.6145341396331787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 3.8241357542574406e-03</internalNodes>
          <leafValues>
            -2.4118992686271667e-01 3.6733052134513855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -2.7454674709588289e-03</internalNodes>
          <leafValues>
            -4.8483934998512268e-01 1.7692914605140686e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -1.9852634519338608e-02</internalNodes>
          <leafValues>
            2.5824734568595886e-01 -3.2657229900360107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 -5.7927090674638748e-03</internalNodes>
          <leafValues>
            3.3399319648742676e-01 -2.5961959362030029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 1.1379852890968323e-02</internalNodes>
          <leafValues>
            -1.5618623793125153e-01 5.2908843755722046e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>39</maxWeakCount>
      <stageThreshold>-1.2706854343414307e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 91 -2.2954115644097328e-02</internalNodes>
          <leafValues>
            5.1317381858825684e-01 -3.8595271110534668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -6.8034944124519825e-03</internalNodes>
          <leafValues>
            5.9878855943679810e-01 -1.7889671027660370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 1.6830284148454666e-02</internalNodes>
          <leafValues>
            -1.3089337944984436e-01 7.0818305015563965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 6.8513825535774231e-02</internalNodes>
          <leafValues>
            -1.3189695775508881e-01 6.6916477680206299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 -1.2164492160081863e-02</internalNodes>
          <leafValues>
            5.6911063194274902e-01 -1.4836440980434418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 1.5665449202060699e-02</internalNodes>
          <leafValues>
            1.3540582358837128e-01 -6.1457854509353638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -4.8334514722228050e-03</internalNodes>
          <leafValues>
            -5.6602960824966431e-01 1.2655572593212128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -2.8965614736080170e-02</internalNodes>
          <leafValues>
            -7.0366257429122925e-01 9.7705684602260590e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 1.1628130450844765e-02</internalNodes>
          <leafValues>
            -1.8770429491996765e-01 4.0642705559730530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 7.1404099464416504e-02</internalNodes>
          <leafValues>
            9.4898119568824768e-02 -7.6647603511810303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 3.3140662126243114e-03</internalNodes>
          <leafValues>
            7.5937174260616302e-02 -7.6422262191772461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 4.5036030933260918e-03</internalNodes>
          <leafValues>
            -1.5055586397647858e-01 4.8630031943321228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 1.9713005051016808e-02</internalNodes>
          <leafValues>
            1.3226538896560669e-01 -6.0619360208511353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 7.0251360535621643e-02</internalNodes>
          <leafValues>
            -1.6121396422386169e-01 4.7960317134857178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -8.1753106787800789e-03</internalNodes>
          <leafValues>
            5.1720529794692993e-01 -1.5644635260105133e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 4.9919802695512772e-03</internalNodes>
          <leafValues>
            1.1401017755270004e-01 -6.0333037376403809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -2.7748398482799530e-02</internalNodes>
          <leafValues>
            -7.3188197612762451e-01 8.3886049687862396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -1.2330276891589165e-02</internalNodes>
          <leafValues>
            5.2133291959762573e-01 -1.3346312940120697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 -3.9114877581596375e-03</internalNodes>
          <leafValues>
            3.6339700222015381e-01 -1.6446840763092041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -8.3039633929729462e-02</internalNodes>
          <leafValues>
            7.4644076824188232e-01 -7.1307845413684845e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 2.1411404013633728e-02</internalNodes>
          <leafValues>
            8.4043294191360474e-02 -8.4897965192794800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 2.4978989735245705e-02</internalNodes>
          <leafValues>
            6.1954513192176819e-02 -7.7726691961288452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 1.5455633401870728e-02</internalNodes>
          <leafValues>
            -1.2913139164447784e-01 5.4712247848510742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -2.8175260871648788e-02</internalNodes>
          <leafValues>
            -9.2460811138153076e-01 7.2913482785224915e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 1.4590017497539520e-02</internalNodes>
          <leafValues>
            -1.0815584659576416e-01 6.7494601011276245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 1.2011528015136719e-02</internalNodes>
          <leafValues>
            -1.9280967116355896e-01 4.6604126691818237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 1.1518269777297974e-01</internalNodes>
          <leafValues>
            -6.6069595515727997e-02 7.6891452074050903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 1.6096107661724091e-02</internalNodes>
          <leafValues>
            1.4975476264953613e-01 -4.5018473267555237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -1.3826496899127960e-02</internalNodes>
          <leafValues>
            4.7925481200218201e-01 -1.4356268942356110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -1.4994483441114426e-02</internalNodes>
          <leafValues>
            4.9177902936935425e-01 -1.2204625457525253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -9.9622388370335102e-04</internalNodes>
          <leafValues>
            -5.1900351047515869e-01 1.2152292579412460e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -3.5871062427759171e-02</internalNodes>
          <leafValues>
            -7.2663080692291260e-01 7.2670422494411469e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 3.4499410539865494e-03</internalNodes>
          <leafValues>
            1.1285213381052017e-01 -5.6968498229980469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 -4.0304951369762421e-02</internalNodes>
          <leafValues>
            3.9338636398315430e-01 -1.5112279355525970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 3.9457842707633972e-02</internalNodes>
          <leafValues>
            -1.4028768241405487e-01 5.6944066286087036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -1.1685246601700783e-02</internalNodes>
          <leafValues>
            5.3597998619079590e-01 -9.6510328352451324e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 1.3133520260453224e-03</internalNodes>
          <leafValues>
            1.1088074743747711e-01 -5.6387490034103394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 9.2556502204388380e-04</internalNodes>
          <leafValues>
            1.2008423358201981e-01 -4.5164334774017334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 1.7257091403007507e-01</internalNodes>
          <leafValues>
            7.5239770114421844e-02 -6.9141459465026855e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>45</maxWeakCount>
      <stageThreshold>-1.3734968900680542e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 130 -2.9655560851097107e-02</internalNodes>
          <leafValues>
            5.5217504501342773e-01 -3.2495400309562683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -1.0678619146347046e-02</internalNodes>
          <leafValues>
            6.0751712322235107e-01 -1.9520689547061920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 1.5707518905401230e-02</internalNodes>
          <leafValues>
            -1.7239621281623840e-01 5.6350153684616089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 8.5581876337528229e-03</internalNodes>
          <leafValues>
            -1.4984098076820374e-01 6.6409993171691895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 -6.7901657894253731e-03</internalNodes>
          <leafValues>
            6.0736817121505737e-01 -9.4179727137088776e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 1.4309312682598829e-03</internalNodes>
          <leafValues>
            1.0834933817386627e-01 -7.0705926418304443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 6.0857711359858513e-03</internalNodes>
          <leafValues>
            -1.9299446046352386e-01 3.4837955236434937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 1.6595353372395039e-03</internalNodes>
          <leafValues>
            1.2946933507919312e-01 -4.8526999354362488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 6.7449040710926056e-02</internalNodes>
          <leafValues>
            -1.0070125013589859e-01 7.2541487216949463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -3.6109730601310730e-02</internalNodes>
          <leafValues>
            4.3465960025787354e-01 -1.5867364406585693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 2.6642915327101946e-03</internalNodes>
          <leafValues>
            1.3146814703941345e-01 -6.4002096652984619e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -1.1831147596240044e-02</internalNodes>
          <leafValues>
            6.0364222526550293e-01 -1.3896046578884125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 5.0112061202526093e-02</internalNodes>
          <leafValues>
            1.1137790232896805e-01 -6.7953687906265259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 1.1376087553799152e-02</internalNodes>
          <leafValues>
            -1.5706846117973328e-01 4.2354419827461243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 2.3474544286727905e-02</internalNodes>
          <leafValues>
            1.1138709634542465e-01 -7.0509582757949829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -1.3516345992684364e-02</internalNodes>
          <leafValues>
            2.8252252936363220e-01 -2.3182332515716553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 1.2389980256557465e-01</internalNodes>
          <leafValues>
            -1.2688219547271729e-01 4.9363517761230469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 2.7623425703495741e-03</internalNodes>
          <leafValues>
            -2.1023808419704437e-01 3.3775487542152405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 1.6490679234266281e-02</internalNodes>
          <leafValues>
            1.0203796625137329e-01 -6.1099994182586670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 -3.0480129644274712e-03</internalNodes>
          <leafValues>
            -6.6751199960708618e-01 8.0454900860786438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -1.8936467822641134e-03</internalNodes>
          <leafValues>
            4.6507552266120911e-01 -1.4862604439258575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 3.6274604499340057e-02</internalNodes>
          <leafValues>
            7.9238735139369965e-02 -7.6192736625671387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 5.6262789294123650e-03</internalNodes>
          <leafValues>
            1.1694943159818649e-01 -5.3229206800460815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 4.7686900943517685e-03</internalNodes>
          <leafValues>
            5.6347861886024475e-02 -8.0414414405822754e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -3.0830617994070053e-02</internalNodes>
          <leafValues>
            -6.2880712747573853e-01 6.9240473210811615e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -3.1719545368105173e-03</internalNodes>
          <leafValues>
            1.4411938190460205e-01 -3.6286261677742004e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -1.2615381274372339e-03</internalNodes>
          <leafValues>
            -5.8122247457504272e-01 8.7247677147388458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -1.3809146359562874e-02</internalNodes>
          <leafValues>
            5.5296665430068970e-01 -1.1299048364162445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 2.1907693147659302e-01</internalNodes>
          <leafValues>
            7.9180270433425903e-02 -8.1178337335586548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 2.0333155989646912e-02</internalNodes>
          <leafValues>
            -1.0066365450620651e-01 6.9519913196563721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -5.4599341005086899e-02</internalNodes>
          <leafValues>
            -6.8095338344573975e-01 9.0573698282241821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -9.0994071215391159e-03</internalNodes>
          <leafValues>
            2.8893342614173889e-01 -1.8097355961799622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 1.6208194429054856e-03</internalNodes>
          <leafValues>
            9.9515482783317566e-02 -5.1495307683944702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -1.3301247730851173e-02</internalNodes>
          <leafValues>
            5.0195747613906860e-01 -1.1542946100234985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 1.6337631270289421e-02</internalNodes>
          <leafValues>
            -1.3778264820575714e-01 3.9392194151878357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -1.0875344276428223e-02</internalNodes>
          <leafValues>
            1.9306111335754395e-01 -2.6759147644042969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 -4.3906789273023605e-02</internalNodes>
          <leafValues>
            -7.1437317132949829e-01 8.3467662334442139e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 2.6686326600611210e-03</internalNodes>
          <leafValues>
            4.7054599970579147e-02 -7.5987499952316284e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 2.2642284631729126e-02</internalNodes>
          <leafValues>
            7.0524238049983978e-02 -6.6568613052368164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 8.6256228387355804e-03</internalNodes>
          <leafValues>
            -1.4757016301155090e-01 3.4833228588104248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -1.1306671425700188e-02</internalNodes>
          <leafValues>
            3.9488199353218079e-01 -1.6870188713073730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 2.1308407187461853e-02</internalNodes>
          <leafValues>
            -6.3164703547954559e-02 7.8320342302322388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -8.2573704421520233e-03</internalNodes>
          <leafValues>
            3.3998256921768188e-01 -1.3636666536331177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -1.4773081056773663e-03</internalNodes>
          <leafValues>
            -6.0531252622604370e-01 1.0132860392332077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 -7.6754996553063393e-03</internalNodes>
          <leafValues>
            5.1672190427780151e-01 -1.3834230601787567e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>50</maxWeakCount>
      <stageThreshold>-1.3650935888290405e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 175 -5.7893641293048859e-02</internalNodes>
          <leafValues>
            5.4774129390716553e-01 -3.6313927173614502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -2.3317795246839523e-02</internalNodes>
          <leafValues>
            3.0700713396072388e-01 -3.6083275079727173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -1.4306937344372272e-02</internalNodes>
          <leafValues>
            5.5756235122680664e-01 -1.8667909502983093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 2.1420563571155071e-03</internalNodes>
          <leafValues>
            2.1261458098888397e-01 -4.8728680610656738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.2296383976936340e-03</internalNodes>
          <leafValues>
            7.9854838550090790e-02 -4.8797854781150818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -4.0584564208984375e-02</internalNodes>
          <leafValues>
            -8.0106079578399658e-01 7.5015462934970856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -8.2568936049938202e-03</internalNodes>
          <leafValues>
            5.7569533586502075e-01 -1.1698058247566223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -1.0355968028306961e-02</internalNodes>
          <leafValues>
            4.8688596487045288e-01 -1.0316891223192215e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -6.3746124505996704e-03</internalNodes>
          <leafValues>
            3.3197754621505737e-01 -1.7770282924175262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 1.7500389367341995e-02</internalNodes>
          <leafValues>
            8.3409391343593597e-02 -5.9360468387603760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 3.6491518840193748e-03</internalNodes>
          <leafValues>
            1.2656043469905853e-01 -5.0309020280838013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 3.8250349462032318e-02</internalNodes>
          <leafValues>
            1.1056508123874664e-01 -5.5986338853836060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 1.0525132529437542e-03</internalNodes>
          <leafValues>
            1.1569262295961380e-01 -6.0219711065292358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -2.0490534603595734e-02</internalNodes>
          <leafValues>
            -6.3253515958786011e-01 7.5912296772003174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -6.0662934556603432e-03</internalNodes>
          <leafValues>
            2.6666077971458435e-01 -2.0900835096836090e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 -5.6087441742420197e-02</internalNodes>
          <leafValues>
            -6.4029943943023682e-01 9.7885958850383759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 1.2136295437812805e-02</internalNodes>
          <leafValues>
            -1.5044908225536346e-01 4.6121564507484436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 2.0315812900662422e-02</internalNodes>
          <leafValues>
            7.9457357525825500e-02 -7.9059302806854248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -1.3718945905566216e-02</internalNodes>
          <leafValues>
            2.0256121456623077e-01 -2.5536766648292542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -1.6395851969718933e-02</internalNodes>
          <leafValues>
            -5.3964835405349731e-01 9.3462273478507996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 3.7115275859832764e-02</internalNodes>
          <leafValues>
            5.4760705679655075e-02 -8.2029247283935547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -7.0041571743786335e-03</internalNodes>
          <leafValues>
            4.3294179439544678e-01 -1.2723307311534882e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -8.2628112286329269e-03</internalNodes>
          <leafValues>
            4.5549601316452026e-01 -1.2782597541809082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 1.0944068431854248e-02</internalNodes>
          <leafValues>
            7.5375415384769440e-02 -7.8884029388427734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 1.0509601794183254e-02</internalNodes>
          <leafValues>
            -1.2952125072479248e-01 4.1109701991081238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -9.3836542218923569e-03</internalNodes>
          <leafValues>
            -5.1509040594100952e-01 1.1161655932664871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 3.8650378119200468e-03</internalNodes>
          <leafValues>
            2.1567131578922272e-01 -2.7490517497062683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 3.8301404565572739e-03</internalNodes>
          <leafValues>
            8.8863566517829895e-02 -6.3922286033630371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -1.5730462968349457e-02</internalNodes>
          <leafValues>
            3.7828570604324341e-01 -1.5824687480926514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 8.8758505880832672e-02</internalNodes>
          <leafValues>
            -1.3741919398307800e-01 4.3787884712219238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -3.2260842621326447e-02</internalNodes>
          <leafValues>
            -5.9476387500762939e-01 1.0861231386661530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 -7.3597291484475136e-03</internalNodes>
          <leafValues>
            -7.0758771896362305e-01 6.6496819257736206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -1.4891373924911022e-02</internalNodes>
          <leafValues>
            -7.3893493413925171e-01 5.3628981113433838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 1.3125828467309475e-02</internalNodes>
          <leafValues>
            -3.1080916523933411e-01 1.8583376705646515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 5.1695003639906645e-04</internalNodes>
          <leafValues>
            1.8297940492630005e-01 -3.4003469347953796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -7.9904407262802124e-02</internalNodes>
          <leafValues>
            -5.5472612380981445e-01 1.0037147253751755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -2.0602580159902573e-02</internalNodes>
          <leafValues>
            -6.4443379640579224e-01 7.3016673326492310e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 3.1819894909858704e-02</internalNodes>
          <leafValues>
            -9.6026368439197540e-02 5.4004299640655518e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 1.6556628048419952e-02</internalNodes>
          <leafValues>
            -2.1229551732540131e-01 2.5081068277359009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -3.3547081053256989e-02</internalNodes>
          <leafValues>
            2.7095794677734375e-01 -2.3523095250129700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 1.2367591261863708e-03</internalNodes>
          <leafValues>
            -1.5135723352432251e-01 4.4927552342414856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 5.3534500300884247e-02</internalNodes>
          <leafValues>
            -9.7622342407703400e-02 5.4222118854522705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -4.2715385556221008e-02</internalNodes>
          <leafValues>
            4.7219461202621460e-01 -1.2499596923589706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -3.6364276893436909e-03</internalNodes>
          <leafValues>
            1.9744466245174408e-01 -3.3998525142669678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 1.8010848434641957e-03</internalNodes>
          <leafValues>
            8.2368895411491394e-02 -6.3049656152725220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 3.1877398490905762e-02</internalNodes>
          <leafValues>
            5.4790798574686050e-02 -7.6781076192855835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 1.0350387543439865e-02</internalNodes>
          <leafValues>
            -9.9980235099792480e-02 5.8342432975769043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 4.6762935817241669e-02</internalNodes>
          <leafValues>
            7.2358764708042145e-02 -6.7831641435623169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 1.2181439995765686e-01</internalNodes>
          <leafValues>
            -8.5981383919715881e-02 6.1505633592605591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 -5.3046075627207756e-03</internalNodes>
          <leafValues>
            4.6210658550262451e-01 -1.0325336456298828e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>53</maxWeakCount>
      <stageThreshold>-1.2137999534606934e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 223 -7.9439446330070496e-02</internalNodes>
          <leafValues>
            5.2117174863815308e-01 -2.9451632499694824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -3.0865930020809174e-03</internalNodes>
          <leafValues>
            2.9081398248672485e-01 -3.6410263180732727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -2.0776996389031410e-02</internalNodes>
          <leafValues>
            4.3399959802627563e-01 -2.0225343108177185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -1.4970927499234676e-02</internalNodes>
          <leafValues>
            6.6385573148727417e-01 -9.2340916395187378e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 5.0833836197853088e-02</internalNodes>
          <leafValues>
            -1.6925762593746185e-01 4.8561742901802063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -1.1396396905183792e-02</internalNodes>
          <leafValues>
            6.9614475965499878e-01 -9.7679026424884796e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 1.4999791979789734e-02</internalNodes>
          <leafValues>
            -9.5774449408054352e-02 6.5687006711959839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -3.9978660643100739e-02</internalNodes>
          <leafValues>
            5.5882704257965088e-01 -9.2246502637863159e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 -2.9138950631022453e-03</internalNodes>
          <leafValues>
            3.4848895668983459e-01 -1.8511085212230682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 1.2783761136233807e-02</internalNodes>
          <leafValues>
            -2.9325410723686218e-01 2.0795789361000061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 1.7333531752228737e-02</internalNodes>
          <leafValues>
            5.9134129434823990e-02 -6.6734129190444946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 7.9801008105278015e-02</internalNodes>
          <leafValues>
            6.6209860146045685e-02 -7.5963294506072998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 2.2441823035478592e-02</internalNodes>
          <leafValues>
            -1.7187549173831940e-01 3.2428875565528870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 1.9890414550900459e-03</internalNodes>
          <leafValues>
            1.1060508340597153e-01 -4.0500521659851074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 2.5223873555660248e-02</internalNodes>
          <leafValues>
            6.4694657921791077e-02 -7.2141122817993164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -1.8202539533376694e-02</internalNodes>
          <leafValues>
            4.0333384275436401e-01 -1.4162266254425049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -8.0906599760055542e-03</internalNodes>
          <leafValues>
            3.2220304012298584e-01 -2.7215191721916199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -4.1938098147511482e-03</internalNodes>
          <leafValues>
            -5.6228971481323242e-01 1.1641581356525421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -1.9670067355036736e-02</internalNodes>
          <leafValues>
            -6.1960119009017944e-01 9.0582057833671570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -4.1636545211076736e-03</internalNodes>
          <leafValues>
            4.0311861038208008e-01 -1.2652827799320221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -1.7038177698850632e-02</internalNodes>
          <leafValues>
            6.8796861171722412e-01 -6.8758666515350342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -1.4384632930159569e-02</internalNodes>
          <leafValues>
            -7.6480352878570557e-01 6.9712497293949127e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 1.3518745545297861e-03</internalNodes>
          <leafValues>
            9.8531104624271393e-02 -4.7189232707023621e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -3.2515487074851990e-01</internalNodes>
          <leafValues>
            -7.8238123655319214e-01 6.3527107238769531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -2.7819100767374039e-02</internalNodes>
          <leafValues>
            -6.3284987211227417e-01 5.5386789143085480e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 -6.3239820301532745e-03</internalNodes>
          <leafValues>
            4.1887187957763672e-01 -1.1371133476495743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 5.3446292877197266e-02</internalNodes>
          <leafValues>
            7.0934101939201355e-02 -6.5347123146057129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -1.0493150912225246e-03</internalNodes>
          <leafValues>
            -5.2815091609954834e-01 9.3153558671474457e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 -2.3223157040774822e-03</internalNodes>
          <leafValues>
            3.7093347311019897e-01 -1.3525258004665375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -1.4118607155978680e-02</internalNodes>
          <leafValues>
            -6.2841165065765381e-01 7.4377641081809998e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -1.0494196787476540e-02</internalNodes>
          <leafValues>
            -5.7321232557296753e-01 8.2379482686519623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 1.3701872527599335e-01</internalNodes>
          <leafValues>
            4.2538315057754517e-02 -7.4502843618392944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 1.4142852276563644e-02</internalNodes>
          <leafValues>
            -1.8484252691268921e-01 2.8564089536666870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 1.9617325067520142e-01</internalNodes>
          <leafValues>
            -2.0233124494552612e-01 3.1581330299377441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -1.8842671066522598e-02</internalNodes>
          <leafValues>
            2.5152987241744995e-01 -2.1443529427051544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 1.3172606937587261e-02</internalNodes>
          <leafValues>
            -1.6896843910217285e-01 2.9309529066085815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 -1.8422387540340424e-02</internalNodes>
          <leafValues>
            3.9236029982566833e-01 -1.2803940474987030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 1.6077151522040367e-02</internalNodes>
          <leafValues>
            -7.9483978450298309e-02 5.3938317298889160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -1.6079198569059372e-02</internalNodes>
          <leafValues>
            7.1564954519271851e-01 -5.3519401699304581e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 -2.0963666029274464e-03</internalNodes>
          <leafValues>
            -4.6503293514251709e-01 9.5600634813308716e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -1.4464390464127064e-02</internalNodes>
          <leafValues>
            -5.9871089458465576e-01 5.9325367212295532e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 1.9996974617242813e-02</internalNodes>
          <leafValues>
            8.0566808581352234e-02 -4.8583534359931946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -1.3300234451889992e-02</internalNodes>
          <leafValues>
            4.7343623638153076e-01 -1.1161743849515915e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 1.6104929149150848e-02</internalNodes>
          <leafValues>
            -1.7854012548923492e-01 2.4003542959690094e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 2.2250032052397728e-03</internalNodes>
          <leafValues>
            1.0960000753402710e-01 -4.4170686602592468e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 -2.7300054207444191e-03</internalNodes>
          <leafValues>
            2.7842795848846436e-01 -1.7306114733219147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -3.9048620965331793e-03</internalNodes>
          <leafValues>
            3.0405181646347046e-01 -1.4757901430130005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -4.4363103806972504e-03</internalNodes>
          <leafValues>
            3.0126801133155823e-01 -1.6782326996326447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 2.6577813550829887e-03</internalNodes>
          <leafValues>
            6.0864206403493881e-02 -8.0694860219955444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 3.0264193192124367e-02</internalNodes>
          <leafValues>
            6.0281109064817429e-02 -6.0278701782226562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 -7.4699311517179012e-03</internalNodes>
          <leafValues>
            4.5965906977653503e-01 -1.0499211400747299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -8.3393957465887070e-03</internalNodes>
          <leafValues>
            -5.7327568531036377e-01 8.2068063318729401e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 -1.2789481319487095e-02</internalNodes>
          <leafValues>
            4.3779233098030090e-01 -1.0387285798788071e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>62</maxWeakCount>
      <stageThreshold>-1.3157247304916382e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 275 9.6981842070817947e-03</internalNodes>
          <leafValues>
            -3.8355669379234314e-01 4.8536354303359985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 2.5646846741437912e-02</internalNodes>
          <leafValues>
            -1.7300423979759216e-01 6.3953268527984619e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 8.8143013417720795e-03</internalNodes>
          <leafValues>
            -3.1454166769981384e-01 2.1670748293399811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -5.1483460702002048e-03</internalNodes>
          <leafValues>
            2.8712582588195801e-01 -2.9089435935020447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 9.1544375754892826e-04</internalNodes>
          <leafValues>
            1.6874180734157562e-01 -3.4829792380332947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 4.5690219849348068e-03</internalNodes>
          <leafValues>
            -4.4219940900802612e-01 1.9030162692070007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -1.7500139772891998e-02</internalNodes>
          <leafValues>
            -6.4075064659118652e-01 4.8561397939920425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 1.3179617002606392e-02</internalNodes>
          <leafValues>
            -1.1149569600820541e-01 4.4153019785881042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 1.4005539007484913e-02</internalNodes>
          <leafValues>
            9.6288591623306274e-02 -7.9186296463012695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -1.3601405546069145e-02</internalNodes>
          <leafValues>
            6.3503801822662354e-01 -1.1374831944704056e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 3.5892490996047854e-04</internalNodes>
          <leafValues>
            1.5086607635021210e-01 -3.6871051788330078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 1.1635298142209649e-03</internalNodes>
          <leafValues>
            9.8817437887191772e-02 -4.6179082989692688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 -2.9759967699646950e-02</internalNodes>
          <leafValues>
            6.5779268741607666e-01 -7.5665250420570374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 9.4959074631333351e-03</internalNodes>
          <leafValues>
            -1.1564093083143234e-01 4.7704139351844788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 6.7813143134117126e-02</internalNodes>
          <leafValues>
            -7.4574746191501617e-02 6.1055457592010498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 7.8120559453964233e-02</internalNodes>
          <leafValues>
            -1.2657973170280457e-01 4.0945109724998474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 1.0185971856117249e-02</internalNodes>
          <leafValues>
            7.7615998685359955e-02 -5.9439718723297119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 5.6006573140621185e-02</internalNodes>
          <leafValues>
            4.7821696847677231e-02 -7.0359492301940918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -9.0946406126022339e-03</internalNodes>
          <leafValues>
            -7.1817487478256226e-01 5.5056590586900711e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 1.1517456732690334e-02</internalNodes>
          <leafValues>
            -9.4221934676170349e-02 4.2668285965919495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -4.0105927735567093e-02</internalNodes>
          <leafValues>
            -6.4983898401260376e-01 6.3354015350341797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 2.4431110359728336e-03</internalNodes>
          <leafValues>
            9.1236934065818787e-02 -4.3499770760536194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 -3.5148289054632187e-02</internalNodes>
          <leafValues>
            -4.8183405399322510e-01 8.0551445484161377e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 7.3930338025093079e-02</internalNodes>
          <leafValues>
            -9.0599678456783295e-02 4.4914412498474121e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -1.1293239891529083e-02</internalNodes>
          <leafValues>
            -6.3595128059387207e-01 6.4647704362869263e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 5.9844963252544403e-03</internalNodes>
          <leafValues>
            -1.7428341507911682e-01 2.2027611732482910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -7.8124008141458035e-03</internalNodes>
          <leafValues>
            3.3944922685623169e-01 -1.1814288049936295e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 -2.0946427248418331e-03</internalNodes>
          <leafValues>
            -6.4994680881500244e-01 5.8919545263051987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 1.6630303114652634e-02</internalNodes>
          <leafValues>
            -9.6009574830532074e-02 5.2066928148269653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 1.1104606091976166e-02</internalNodes>
          <leafValues>
            -1.4114600419998169e-01 3.3557018637657166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -8.2928743213415146e-03</internalNodes>
          <leafValues>
            4.3763628602027893e-01 -9.9122688174247742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -4.0707252919673920e-02</internalNodes>
          <leafValues>
            3.4750807285308838e-01 -1.3495424389839172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 1.0939870029687881e-02</internalNodes>
          <leafValues>
            -1.7128115892410278e-01 2.6538059115409851e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -7.4448147788643837e-03</internalNodes>
          <leafValues>
            3.5683873295783997e-01 -1.0525961965322495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 2.8803344815969467e-02</internalNodes>
          <leafValues>
            6.9655224680900574e-02 -6.4828163385391235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -4.0596403181552887e-02</internalNodes>
          <leafValues>
            -3.7416481971740723e-01 9.7778767347335815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -1.0458803735673428e-02</internalNodes>
          <leafValues>
            3.9205712080001831e-01 -1.3501778244972229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 1.3539679348468781e-03</internalNodes>
          <leafValues>
            7.1121752262115479e-02 -6.1747241020202637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 2.3398697376251221e-03</internalNodes>
          <leafValues>
            -1.9616881012916565e-01 2.2842819988727570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -1.4238342642784119e-01</internalNodes>
          <leafValues>
            -6.3154244422912598e-01 8.1718452274799347e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 3.2837688922882080e-02</internalNodes>
          <leafValues>
            5.4576419293880463e-02 -6.3671988248825073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -5.7478789240121841e-03</internalNodes>
          <leafValues>
            2.6858091354370117e-01 -1.5280663967132568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 1.0758474469184875e-02</internalNodes>
          <leafValues>
            -1.2542989850044250e-01 3.1753700971603394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 1.4548028819262981e-02</internalNodes>
          <leafValues>
            -1.3919720053672791e-01 3.4073814749717712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 7.7028071973472834e-04</internalNodes>
          <leafValues>
            2.7021914720535278e-01 -1.4654819667339325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 2.5147534906864166e-03</internalNodes>
          <leafValues>
            1.0749419778585434e-01 -3.8256290555000305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 8.9171290397644043e-02</internalNodes>
          <leafValues>
            5.0442315638065338e-02 -8.5622161626815796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 2.6828963309526443e-02</internalNodes>
          <leafValues>
            -9.7566880285739899e-02 5.0565010309219360e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -5.1842080429196358e-03</internalNodes>
          <leafValues>
            3.1302842497825623e-01 -1.1958757042884827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -2.6522183790802956e-02</internalNodes>
          <leafValues>
            1.7556045949459076e-01 -2.2300666570663452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 1.5978428721427917e-01</internalNodes>
          <leafValues>
            -7.7636070549488068e-02 5.9154981374740601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 7.9495459794998169e-03</internalNodes>
          <leafValues>
            6.9028414785861969e-02 -6.4926838874816895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -5.7614583056420088e-04</internalNodes>
          <leafValues>
            -3.4950003027915955e-01 1.0397464036941528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -5.4214657284319401e-03</internalNodes>
          <leafValues>
            3.9840114116668701e-01 -1.0493568331003189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -5.9603257104754448e-03</internalNodes>
          <leafValues>
            1.6348282992839813e-01 -2.3085668683052063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -3.8523869588971138e-03</internalNodes>
          <leafValues>
            2.6003542542457581e-01 -2.3689952492713928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 4.8436638899147511e-03</internalNodes>
          <leafValues>
            -1.8382415175437927e-01 2.4215120077133179e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -4.1006375104188919e-03</internalNodes>
          <leafValues>
            -5.7226049900054932e-01 7.6372295618057251e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 7.1473836898803711e-02</internalNodes>
          <leafValues>
            4.8365853726863861e-02 -7.4144738912582397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 2.1850278135389090e-03</internalNodes>
          <leafValues>
            9.0812109410762787e-02 -3.9524847269058228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 6.6227405332028866e-03</internalNodes>
          <leafValues>
            1.0796171426773071e-01 -4.2819124460220337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 -5.2982639521360397e-02</internalNodes>
          <leafValues>
            -8.8309311866760254e-01 5.4889585822820663e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>68</maxWeakCount>
      <stageThreshold>-1.1959806680679321e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 337 -2.6810593903064728e-02</internalNodes>
          <leafValues>
            5.9245282411575317e-01 -1.0939579457044601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -1.0993868112564087e-02</internalNodes>
          <leafValues>
            2.8446877002716064e-01 -3.8112494349479675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 -1.2956189922988415e-02</internalNodes>
          <leafValues>
            4.0322321653366089e-01 -1.6689002513885498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 1.2549775652587414e-02</internalNodes>
          <leafValues>
            -1.0878395289182663e-01 5.0707191228866577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -3.5582478158175945e-03</internalNodes>
          <leafValues>
            -4.6363282203674316e-01 1.4129909873008728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -4.6267462894320488e-03</internalNodes>
          <leafValues>
            3.2580366730690002e-01 -1.6965503990650177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 -1.8171004951000214e-02</internalNodes>
          <leafValues>
            3.3217608928680420e-01 -1.6208919882774353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 -4.8061899840831757e-02</internalNodes>
          <leafValues>
            -8.2848006486892700e-01 4.4704787433147430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 2.2387623786926270e-02</internalNodes>
          <leafValues>
            5.4065763950347900e-02 -6.8004167079925537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -4.4482969678938389e-03</internalNodes>
          <leafValues>
            -4.6057567000389099e-01 9.1075457632541656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -7.9302489757537842e-03</internalNodes>
          <leafValues>
            1.4832563698291779e-01 -2.9081472754478455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 8.5526956245303154e-03</internalNodes>
          <leafValues>
            -8.7532922625541687e-02 5.1219075918197632e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -9.6065346151590347e-03</internalNodes>
          <leafValues>
            4.5433604717254639e-01 -1.2448595464229584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -5.3514927625656128e-02</internalNodes>
          <leafValues>
            -6.2300211191177368e-01 8.7990723550319672e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -2.9343869537115097e-02</internalNodes>
          <leafValues>
            -4.3677532672882080e-01 1.0433835536241531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -1.3113237917423248e-01</internalNodes>
          <leafValues>
            -8.3744114637374878e-01 7.4640706181526184e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -1.1047254502773285e-01</internalNodes>
          <leafValues>
            4.5300355553627014e-01 -1.1144190281629562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 6.1820494011044502e-03</internalNodes>
          <leafValues>
            -3.1845703721046448e-01 1.7111222445964813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 1.2497678399085999e-02</internalNodes>
          <leafValues>
            -1.1504452675580978e-01 4.0768328309059143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 6.9178938865661621e-03</internalNodes>
          <leafValues>
            7.4945971369743347e-02 -6.0594230890274048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -1.5513092279434204e-02</internalNodes>
          <leafValues>
            -4.3002644181251526e-01 9.1786816716194153e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 2.7367787435650826e-02</internalNodes>
          <leafValues>
            5.1353108137845993e-02 -8.2635074853897095e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 6.0350980609655380e-02</internalNodes>
          <leafValues>
            3.6658130586147308e-02 -8.0361586809158325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 -1.3194216415286064e-02</internalNodes>
          <leafValues>
            5.7408988475799561e-01 -8.4769874811172485e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -3.4312116913497448e-03</internalNodes>
          <leafValues>
            -5.4227775335311890e-01 8.0668754875659943e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 3.4695346839725971e-03</internalNodes>
          <leafValues>
            -1.4879687130451202e-01 2.5739204883575439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -7.9325020313262939e-02</internalNodes>
          <leafValues>
            -7.5905835628509521e-01 6.1227425932884216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 7.4149891734123230e-02</internalNodes>
          <leafValues>
            5.3975142538547516e-02 -5.8952540159225464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -3.0750595033168793e-02</internalNodes>
          <leafValues>
            -7.6672029495239258e-01 4.4445324689149857e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 1.3546016067266464e-02</internalNodes>
          <leafValues>
            -9.2913150787353516e-02 4.1477239131927490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 1.3837205246090889e-02</internalNodes>
          <leafValues>
            -1.0747236013412476e-01 3.9266800880432129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -1.2008149176836014e-02</internalNodes>
          <leafValues>
            -6.7458146810531616e-01 7.4673384428024292e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 1.1639095842838287e-02</internalNodes>
          <leafValues>
            4.3741665780544281e-02 -6.4792448282241821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 -3.4496080130338669e-02</internalNodes>
          <leafValues>
            -5.3233349323272705e-01 7.1478486061096191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 -8.6347013711929321e-03</internalNodes>
          <leafValues>
            -6.9058322906494141e-01 4.7842737287282944e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -6.7796129733324051e-03</internalNodes>
          <leafValues>
            2.3479302227497101e-01 -1.5157300233840942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 1.6435205936431885e-02</internalNodes>
          <leafValues>
            -1.0669168084859848e-01 3.3537277579307556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 4.7804996371269226e-02</internalNodes>
          <leafValues>
            -8.1821046769618988e-02 4.4650602340698242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -6.6913023591041565e-02</internalNodes>
          <leafValues>
            6.0673809051513672e-01 -5.6849014014005661e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 6.4564542844891548e-04</internalNodes>
          <leafValues>
            8.2014717161655426e-02 -4.5900717377662659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -1.1891046166419983e-01</internalNodes>
          <leafValues>
            -6.7900586128234863e-01 4.3580237776041031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 1.8194805830717087e-02</internalNodes>
          <leafValues>
            4.3687753379344940e-02 -6.4532202482223511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -6.0251966118812561e-02</internalNodes>
          <leafValues>
            1.7828488349914551e-01 -1.8375957012176514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -1.5940975397825241e-02</internalNodes>
          <leafValues>
            -7.7419799566268921e-01 4.3654553592205048e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 4.5077623799443245e-03</internalNodes>
          <leafValues>
            9.3483425676822662e-02 -3.5527929663658142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -4.7426568344235420e-03</internalNodes>
          <leafValues>
            2.3470219969749451e-01 -1.5092912316322327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 1.0176863521337509e-02</internalNodes>
          <leafValues>
            -9.9883101880550385e-02 3.5399016737937927e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 -1.8326126039028168e-02</internalNodes>
          <leafValues>
            2.9963371157646179e-01 -1.5302795171737671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 -1.9353374838829041e-02</internalNodes>
          <leafValues>
            -5.8926069736480713e-01 5.5471520870923996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -3.0573926866054535e-02</internalNodes>
          <leafValues>
            -6.8766862154006958e-01 4.5880854129791260e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 -9.9126938730478287e-03</internalNodes>
          <leafValues>
            -5.3396129608154297e-01 5.5072948336601257e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 2.7955076657235622e-03</internalNodes>
          <leafValues>
            6.9952927529811859e-02 -4.5168736577033997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 7.7987875556573272e-05</internalNodes>
          <leafValues>
            2.7176406979560852e-01 -1.3564033806324005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 4.5959290582686663e-04</internalNodes>
          <leafValues>
            -2.1531906723976135e-01 1.4581893384456635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 -4.1168861091136932e-02</internalNodes>
          <leafValues>
            -7.2849321365356445e-01 4.3366387486457825e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -3.5494852345436811e-03</internalNodes>
          <leafValues>
            3.6418223381042480e-01 -1.1761261522769928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 -9.8174083977937698e-03</internalNodes>
          <leafValues>
            4.5529645681381226e-01 -7.3592618107795715e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 9.3369781970977783e-03</internalNodes>
          <leafValues>
            -1.0334263741970062e-01 3.2118660211563110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 1.3500773347914219e-03</internalNodes>
          <leafValues>
            -2.2633616626262665e-01 1.8597966432571411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -2.1586487127933651e-04</internalNodes>
          <leafValues>
            -3.0408692359924316e-01 1.2521117925643921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 1.5940034762024879e-02</internalNodes>
          <leafValues>
            -1.3829243183135986e-01 2.4788689613342285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 7.1778167039155960e-03</internalNodes>
          <leafValues>
            -8.0396391451358795e-02 4.6694207191467285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -2.3448960855603218e-03</internalNodes>
          <leafValues>
            2.4975462257862091e-01 -1.3213312625885010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 1.6751484945416451e-03</internalNodes>
          <leafValues>
            4.0493808686733246e-02 -8.0524384975433350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 -9.7300894558429718e-03</internalNodes>
          <leafValues>
            -4.7294238209724426e-01 8.5587613284587860e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 7.1338087320327759e-02</internalNodes>
          <leafValues>
            -5.8977022767066956e-02 6.5561485290527344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -3.1794775277376175e-02</internalNodes>
          <leafValues>
            -4.7942149639129639e-01 7.8968383371829987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 -2.8267512097954750e-03</internalNodes>
          <leafValues>
            4.4419327378273010e-01 -1.0311579704284668e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          4 6 12 16 -1.</_>
        <_>
          4 10 12 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 14 16 -1.</_>
        <_>
          6 16 14 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 4 24 -1.</_>
        <_>
          9 15 4 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 3 5 -1.</_>
        <_>
          9 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 12 22 -1.</_>
        <_>
          4 3 6 22 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 13 3 2 -1.</_>
        <_>
          10 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 6 16 -1.</_>
        <_>
          18 12 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 4 -1.</_>
        <_>
          8 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 5 24 -1.</_>
        <_>
          5 14 5 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 13 2 -1.</_>
        <_>
          4 6 13 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 9 3 -1.</_>
        <_>
          14 13 3 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 13 1 5 2.</_>
        <_>
          10 12 1 5 -1.</_>
        <_>
          8 14 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 3 7 -1.</_>
        <_>
          8 11 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 6 10 -1.</_>
        <_>
          4 9 2 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 16 12 -1.</_>
        <_>
          3 17 16 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 4 22 -1.</_>
        <_>
          10 15 4 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 16 2 -1.</_>
        <_>
          2 13 8 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 18 12 -1.</_>
        <_>
          3 6 9 6 2.</_>
        <_>
          12 12 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 1 5 2.</_>
        <_>
          4 11 1 5 -1.</_>
        <_>
          6 13 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 6 18 -1.</_>
        <_>
          5 15 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 14 12 -1.</_>
        <_>
          3 4 14 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 3 6 -1.</_>
        <_>
          9 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 3 4 -1.</_>
        <_>
          7 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 15 13 2 2.</_>
        <_>
          6 20 13 2 -1.</_>
        <_>
          2 20 13 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 6 -1.</_>
        <_>
          6 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 13 6 13 -1.</_>
        <_>
          18 13 3 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 10 2 -1.</_>
        <_>
          4 13 10 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 9 5 -1.</_>
        <_>
          6 14 9 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 13 4 3 -1.</_>
        <_>
          12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 6 16 -1.</_>
        <_>
          7 14 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 2 26 -1.</_>
        <_>
          5 5 1 13 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 18 20 -1.</_>
        <_>
          3 4 9 10 2.</_>
        <_>
          12 14 9 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 3 15 20 2.</_>
        <_>
          3 0 15 20 -1.</_>
        <_>
          1 6 15 20 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 3 4 -1.</_>
        <_>
          13 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 18 16 -1.</_>
        <_>
          0 13 9 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 10 18 -1.</_>
        <_>
          3 10 5 9 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 20 5 -1.</_>
        <_>
          5 3 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 1 3 -1.</_>
        <_>
          13 13 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 2 5 -1.</_>
        <_>
          14 12 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 3 4 -1.</_>
        <_>
          11 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 3 6 -1.</_>
        <_>
          15 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 2 15 -1.</_>
        <_>
          13 12 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 1 17 -1.</_>
        <_>
          4 3 1 17 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 3 7 -1.</_>
        <_>
          15 10 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 11 6 -1.</_>
        <_>
          8 3 11 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 4 10 -1.</_>
        <_>
          7 8 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 4 7 -1.</_>
        <_>
          11 6 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 5 8 7 -1.</_>
        <_>
          13 7 4 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 12 -1.</_>
        <_>
          16 15 2 6 2.</_>
        <_>
          18 21 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 16 4 10 -1.</_>
        <_>
          16 16 2 5 2.</_>
        <_>
          18 21 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 2 12 -1.</_>
        <_>
          11 15 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 19 6 5 2.</_>
        <_>
          4 10 6 5 -1.</_>
        <_>
          2 10 6 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 24 18 1 -1.</_>
        <_>
          8 24 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 14 3 4 -1.</_>
        <_>
          6 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 3 7 -1.</_>
        <_>
          7 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 6 7 -1.</_>
        <_>
          14 15 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 4 6 -1.</_>
        <_>
          7 15 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 13 -1.</_>
        <_>
          10 10 1 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 2 2 24 -1.</_>
        <_>
          18 8 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 1 27 2.</_>
        <_>
          20 0 1 27 -1.</_>
        <_>
          0 0 1 27 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 2 24 -1.</_>
        <_>
          2 7 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 11 2 2.</_>
        <_>
          10 11 11 2 -1.</_>
        <_>
          0 11 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 18 5 3 2.</_>
        <_>
          11 16 5 3 -1.</_>
        <_>
          15 20 5 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 19 7 2 -1.</_>
        <_>
          2 19 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 11 3 6 -1.</_>
        <_>
          14 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 3 10 -1.</_>
        <_>
          15 9 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 15 13 2.</_>
        <_>
          0 7 15 13 -1.</_>
        <_>
          6 9 15 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 19 3 2 -1.</_>
        <_>
          6 20 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 4 9 -1.</_>
        <_>
          10 10 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 15 4 -1.</_>
        <_>
          4 3 15 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 11 3 6 -1.</_>
        <_>
          10 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 11 17 2.</_>
        <_>
          7 8 11 17 -1.</_>
        <_>
          1 8 11 17 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 12 6 -1.</_>
        <_>
          2 12 6 3 2.</_>
        <_>
          8 15 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 9 18 -1.</_>
        <_>
          11 15 9 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 11 6 -1.</_>
        <_>
          5 3 11 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 11 15 14 -1.</_>
        <_>
          5 18 15 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 5 4 -1.</_>
        <_>
          15 2 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 10 2 -1.</_>
        <_>
          7 8 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 21 4 1 -1.</_>
        <_>
          11 21 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 18 10 10 -1.</_>
        <_>
          0 18 5 5 2.</_>
        <_>
          5 23 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 4 3 -1.</_>
        <_>
          6 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 2 4 -1.</_>
        <_>
          4 4 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 1 7 10 -1.</_>
        <_>
          14 6 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 24 20 1 -1.</_>
        <_>
          5 24 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 6 6 -1.</_>
        <_>
          18 1 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 17 12 4 2.</_>
        <_>
          0 13 12 4 -1.</_>
        <_>
          8 21 12 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 4 9 -1.</_>
        <_>
          9 12 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 3 4 -1.</_>
        <_>
          9 21 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 11 5 2.</_>
        <_>
          2 7 11 5 -1.</_>
        <_>
          0 7 11 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 14 4 5 -1.</_>
        <_>
          19 14 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 4 4 -1.</_>
        <_>
          5 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 19 8 3 2.</_>
        <_>
          11 22 8 3 -1.</_>
        <_>
          7 16 8 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 1 2 5 -1.</_>
        <_>
          6 1 1 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 8 3 12 -1.</_>
        <_>
          11 12 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 3 4 -1.</_>
        <_>
          8 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 8 -1.</_>
        <_>
          14 10 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 7 14 8 -1.</_>
        <_>
          3 9 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 9 8 -1.</_>
        <_>
          9 11 9 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 4 -1.</_>
        <_>
          5 2 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 3 18 24 -1.</_>
        <_>
          3 3 9 12 2.</_>
        <_>
          12 15 9 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 2 4 -1.</_>
        <_>
          8 16 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 4 2 -1.</_>
        <_>
          4 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 6 20 -1.</_>
        <_>
          3 14 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 20 5 3 2.</_>
        <_>
          2 25 5 3 -1.</_>
        <_>
          16 25 5 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 4 3 -1.</_>
        <_>
          3 12 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 8 2 -1.</_>
        <_>
          7 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 12 6 -1.</_>
        <_>
          6 2 12 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 16 5 3 -1.</_>
        <_>
          2 17 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 5 -1.</_>
        <_>
          11 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 22 20 4 -1.</_>
        <_>
          6 22 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 14 6 -1.</_>
        <_>
          1 11 7 3 2.</_>
        <_>
          8 14 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 10 4 -1.</_>
        <_>
          4 5 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 17 5 4 -1.</_>
        <_>
          3 18 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 17 4 4 -1.</_>
        <_>
          17 17 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 13 3 3 -1.</_>
        <_>
          14 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 15 -1.</_>
        <_>
          15 9 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 21 4 -1.</_>
        <_>
          7 1 7 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 8 28 -1.</_>
        <_>
          12 0 4 14 2.</_>
        <_>
          16 14 4 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 3 8 -1.</_>
        <_>
          16 10 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 3 9 -1.</_>
        <_>
          15 9 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 18 1 2 -1.</_>
        <_>
          14 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 14 6 -1.</_>
        <_>
          5 5 14 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 3 2 -1.</_>
        <_>
          16 4 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 8 9 2 2.</_>
        <_>
          12 0 9 2 -1.</_>
        <_>
          8 16 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 9 2 2.</_>
        <_>
          9 0 9 2 -1.</_>
        <_>
          5 16 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 4 3 -1.</_>
        <_>
          3 21 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 19 2 1 -1.</_>
        <_>
          10 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 3 2 -1.</_>
        <_>
          11 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 20 10 8 -1.</_>
        <_>
          2 13 5 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 5 12 -1.</_>
        <_>
          4 4 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 4 -1.</_>
        <_>
          12 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 4 8 -1.</_>
        <_>
          7 11 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 15 3 2 -1.</_>
        <_>
          6 15 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 3 2 -1.</_>
        <_>
          13 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 17 4 2 -1.</_>
        <_>
          7 18 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 3 4 -1.</_>
        <_>
          3 20 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 20 2 1 -1.</_>
        <_>
          14 20 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 4 3 2.</_>
        <_>
          1 1 4 3 -1.</_>
        <_>
          17 3 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 16 5 -1.</_>
        <_>
          6 0 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 4 9 -1.</_>
        <_>
          4 15 4 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 2 5 -1.</_>
        <_>
          8 13 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 10 8 -1.</_>
        <_>
          7 6 10 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 6 -1.</_>
        <_>
          15 3 3 3 2.</_>
        <_>
          18 6 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 13 4 -1.</_>
        <_>
          4 2 13 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 1 21 2.</_>
        <_>
          6 1 1 21 -1.</_>
        <_>
          8 1 1 21 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 4 17 19 2.</_>
        <_>
          1 0 17 19 -1.</_>
        <_>
          3 8 17 19 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 22 6 3 -1.</_>
        <_>
          15 22 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 17 3 6 -1.</_>
        <_>
          16 19 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 4 4 -1.</_>
        <_>
          7 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 2 4 -1.</_>
        <_>
          17 4 1 2 2.</_>
        <_>
          18 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 6 8 -1.</_>
        <_>
          0 9 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 8 5 -1.</_>
        <_>
          12 16 8 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 4 3 -1.</_>
        <_>
          7 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 6 9 -1.</_>
        <_>
          12 4 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 6 5 -1.</_>
        <_>
          12 6 3 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 2 2 -1.</_>
        <_>
          10 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 19 4 3 -1.</_>
        <_>
          2 20 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 15 10 12 -1.</_>
        <_>
          2 9 5 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 9 4 -1.</_>
        <_>
          5 10 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 16 14 -1.</_>
        <_>
          5 8 8 7 2.</_>
        <_>
          13 15 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 3 21 -1.</_>
        <_>
          8 12 1 7 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 24 1 4 -1.</_>
        <_>
          19 26 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 17 5 3 -1.</_>
        <_>
          2 18 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 25 12 3 -1.</_>
        <_>
          8 25 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 5 9 -1.</_>
        <_>
          7 15 5 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 17 6 6 -1.</_>
        <_>
          7 19 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 15 3 4 -1.</_>
        <_>
          14 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 6 4 -1.</_>
        <_>
          13 11 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 17 4 8 -1.</_>
        <_>
          16 17 2 4 2.</_>
        <_>
          18 21 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 18 6 8 -1.</_>
        <_>
          15 18 3 4 2.</_>
        <_>
          18 22 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 3 -1.</_>
        <_>
          16 3 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 3 3 15 -1.</_>
        <_>
          10 3 1 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 20 3 1 -1.</_>
        <_>
          11 20 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 2 5 -1.</_>
        <_>
          11 12 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 13 2 2.</_>
        <_>
          7 10 13 2 -1.</_>
        <_>
          1 10 13 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 19 8 2 2.</_>
        <_>
          13 12 8 2 -1.</_>
        <_>
          3 26 8 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 10 1 -1.</_>
        <_>
          3 7 10 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 5 4 -1.</_>
        <_>
          8 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 8 2 -1.</_>
        <_>
          8 7 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 1 -1.</_>
        <_>
          11 12 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          4 12 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 2 16 -1.</_>
        <_>
          5 1 2 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 6 16 -1.</_>
        <_>
          0 14 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 2 2 -1.</_>
        <_>
          9 7 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 20 12 -1.</_>
        <_>
          1 5 10 6 2.</_>
        <_>
          11 11 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 20 2 2 -1.</_>
        <_>
          13 21 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 10 6 -1.</_>
        <_>
          9 5 10 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 4 8 -1.</_>
        <_>
          8 8 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 17 6 9 -1.</_>
        <_>
          8 20 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 17 4 8 -1.</_>
        <_>
          15 17 2 4 2.</_>
        <_>
          17 21 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 10 12 -1.</_>
        <_>
          10 8 5 6 2.</_>
        <_>
          15 14 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 6 9 -1.</_>
        <_>
          9 18 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 6 4 15 -1.</_>
        <_>
          12 11 4 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 21 20 6 -1.</_>
        <_>
          1 21 10 3 2.</_>
        <_>
          11 24 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 3 3 -1.</_>
        <_>
          7 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 4 2 -1.</_>
        <_>
          1 14 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 3 6 -1.</_>
        <_>
          8 3 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 4 4 -1.</_>
        <_>
          6 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 13 4 9 -1.</_>
        <_>
          10 13 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 10 1 8 2.</_>
        <_>
          8 15 1 8 -1.</_>
        <_>
          8 5 1 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 6 3 -1.</_>
        <_>
          7 13 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 18 6 10 -1.</_>
        <_>
          14 18 3 5 2.</_>
        <_>
          17 23 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 4 10 -1.</_>
        <_>
          0 2 2 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 8 11 -1.</_>
        <_>
          15 2 4 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 1 4 2 -1.</_>
        <_>
          2 1 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 7 4 -1.</_>
        <_>
          8 1 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 11 12 1 2.</_>
        <_>
          8 5 12 1 -1.</_>
        <_>
          4 5 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 1 4 -1.</_>
        <_>
          14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 6 13 2.</_>
        <_>
          4 13 6 13 -1.</_>
        <_>
          2 13 6 13 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 1 11 2.</_>
        <_>
          13 2 1 11 -1.</_>
        <_>
          15 10 1 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 18 12 -1.</_>
        <_>
          3 16 18 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 14 12 9 -1.</_>
        <_>
          6 17 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 1 4 -1.</_>
        <_>
          9 16 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 11 3 2.</_>
        <_>
          3 8 11 3 -1.</_>
        <_>
          7 0 11 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 9 -1.</_>
        <_>
          13 4 4 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 11 1 -1.</_>
        <_>
          10 7 11 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 3 1 -1.</_>
        <_>
          7 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 8 16 -1.</_>
        <_>
          8 5 4 8 2.</_>
        <_>
          12 13 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 4 2 3 -1.</_>
        <_>
          18 5 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 10 12 2 -1.</_>
        <_>
          7 10 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 3 3 21 -1.</_>
        <_>
          13 10 1 7 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 13 3 1 -1.</_>
        <_>
          14 14 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 13 3 2.</_>
        <_>
          7 9 13 3 -1.</_>
        <_>
          1 1 13 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 6 2 2.</_>
        <_>
          15 20 6 2 -1.</_>
        <_>
          1 20 6 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 3 6 -1.</_>
        <_>
          12 13 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          3 13 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 23 3 4 2.</_>
        <_>
          0 23 3 4 -1.</_>
        <_>
          18 23 3 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 3 3 -1.</_>
        <_>
          11 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 25 18 2 -1.</_>
        <_>
          7 25 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 4 2 -1.</_>
        <_>
          3 1 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 9 8 5 -1.</_>
        <_>
          15 11 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 4 6 -1.</_>
        <_>
          9 9 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 12 5 3 2.</_>
        <_>
          12 5 5 3 -1.</_>
        <_>
          8 5 5 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 6 15 -1.</_>
        <_>
          7 8 2 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 2 4 1 -1.</_>
        <_>
          14 3 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 6 8 18 -1.</_>
        <_>
          10 6 4 9 2.</_>
        <_>
          14 15 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 3 15 -1.</_>
        <_>
          7 12 1 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 2 8 -1.</_>
        <_>
          8 14 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 9 1 -1.</_>
        <_>
          7 14 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 6 8 -1.</_>
        <_>
          11 8 3 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 10 6 3 -1.</_>
        <_>
          4 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 19 4 3 -1.</_>
        <_>
          18 20 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 12 8 4 -1.</_>
        <_>
          6 12 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 1 2 1 -1.</_>
        <_>
          1 1 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 17 8 11 2.</_>
        <_>
          10 9 8 11 -1.</_>
        <_>
          10 9 8 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 18 3 9 -1.</_>
        <_>
          10 21 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 7 3 -1.</_>
        <_>
          4 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 20 8 -1.</_>
        <_>
          1 0 10 4 2.</_>
        <_>
          11 4 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 2 2 -1.</_>
        <_>
          9 20 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 15 3 1 -1.</_>
        <_>
          6 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 6 9 -1.</_>
        <_>
          12 13 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 16 4 4 -1.</_>
        <_>
          7 17 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 20 16 4 -1.</_>
        <_>
          2 14 8 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 8 10 -1.</_>
        <_>
          1 2 4 5 2.</_>
        <_>
          5 7 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 17 28 -1.</_>
        <_>
          2 7 17 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 12 6 -1.</_>
        <_>
          5 8 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 6 13 -1.</_>
        <_>
          6 2 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 3 24 -1.</_>
        <_>
          7 10 1 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 4 4 -1.</_>
        <_>
          16 2 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 3 3 3 -1.</_>
        <_>
          5 4 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 19 2 6 -1.</_>
        <_>
          8 19 1 3 2.</_>
        <_>
          9 22 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 10 4 -1.</_>
        <_>
          4 1 10 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 12 8 -1.</_>
        <_>
          4 4 6 4 2.</_>
        <_>
          10 8 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 4 -1.</_>
        <_>
          16 3 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 12 12 12 -1.</_>
        <_>
          8 16 12 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 18 1 3 -1.</_>
        <_>
          17 19 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 3 -1.</_>
        <_>
          10 11 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 3 5 -1.</_>
        <_>
          11 10 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 3 21 -1.</_>
        <_>
          9 11 1 7 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          6 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 9 1 2.</_>
        <_>
          0 21 9 1 -1.</_>
        <_>
          0 5 9 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 5 -1.</_>
        <_>
          18 10 1 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 20 3 4 -1.</_>
        <_>
          17 21 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 8 2 13 -1.</_>
        <_>
          14 8 1 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 10 6 -1.</_>
        <_>
          11 16 5 3 2.</_>
        <_>
          16 19 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 6 6 -1.</_>
        <_>
          4 9 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 4 16 -1.</_>
        <_>
          2 10 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 22 8 3 -1.</_>
        <_>
          6 22 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 5 2 -1.</_>
        <_>
          5 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 6 2 2.</_>
        <_>
          10 6 6 2 -1.</_>
        <_>
          14 6 6 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 6 6 -1.</_>
        <_>
          12 10 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 3 3 3 -1.</_>
        <_>
          4 4 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 13 10 4 -1.</_>
        <_>
          5 15 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 3 3 -1.</_>
        <_>
          5 3 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 19 2 1 -1.</_>
        <_>
          17 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 2 2 -1.</_>
        <_>
          15 20 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 3 8 -1.</_>
        <_>
          14 10 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 14 3 1 -1.</_>
        <_>
          15 15 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 13 8 7 -1.</_>
        <_>
          15 15 4 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 6 8 -1.</_>
        <_>
          18 3 3 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 12 10 -1.</_>
        <_>
          4 17 12 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 10 8 -1.</_>
        <_>
          7 7 10 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 1 5 2 -1.</_>
        <_>
          5 1 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 4 2 14 -1.</_>
        <_>
          10 4 1 7 2.</_>
        <_>
          11 11 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 8 9 -1.</_>
        <_>
          13 3 4 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 7 2 -1.</_>
        <_>
          6 7 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 4 24 -1.</_>
        <_>
          9 14 4 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 12 -1.</_>
        <_>
          10 12 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 19 3 8 -1.</_>
        <_>
          15 19 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 13 -1.</_>
        <_>
          16 10 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 25 12 2 -1.</_>
        <_>
          8 25 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 21 2 2 -1.</_>
        <_>
          8 21 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 4 1 2.</_>
        <_>
          6 10 4 1 -1.</_>
        <_>
          16 10 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 22 8 6 -1.</_>
        <_>
          4 22 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 21 10 7 -1.</_>
        <_>
          5 21 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 13 12 -1.</_>
        <_>
          0 6 13 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 1 3 2.</_>
        <_>
          8 12 1 3 -1.</_>
        <_>
          6 12 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 6 7 -1.</_>
        <_>
          14 7 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 0 20 22 -1.</_>
        <_>
          0 0 10 11 2.</_>
        <_>
          10 11 10 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 10 -1.</_>
        <_>
          16 15 2 5 2.</_>
        <_>
          18 20 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 18 2 2 -1.</_>
        <_>
          8 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 15 4 5 -1.</_>
        <_>
          6 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 17 4 11 2.</_>
        <_>
          15 11 4 11 -1.</_>
        <_>
          1 11 4 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 6 20 -1.</_>
        <_>
          7 2 3 10 2.</_>
        <_>
          10 12 3 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 6 -1.</_>
        <_>
          6 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 17 2 4 -1.</_>
        <_>
          0 20 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 21 1 6 -1.</_>
        <_>
          5 12 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 1 18 -1.</_>
        <_>
          6 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 1 4 -1.</_>
        <_>
          3 2 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 9 3 9 2.</_>
        <_>
          11 14 3 9 -1.</_>
        <_>
          15 4 3 9 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 1 24 -1.</_>
        <_>
          8 8 1 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 18 3 2 -1.</_>
        <_>
          19 19 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 3 12 -1.</_>
        <_>
          9 16 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 0 18 6 -1.</_>
        <_>
          8 2 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 3 2 4 -1.</_>
        <_>
          18 3 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 7 4 8 -1.</_>
        <_>
          3 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 21 4 4 -1.</_>
        <_>
          1 21 2 2 2.</_>
        <_>
          3 23 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          10 19 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 15 2 6 -1.</_>
        <_>
          8 14 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 27 11 1 2.</_>
        <_>
          10 27 11 1 -1.</_>
        <_>
          0 27 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 4 3 3 -1.</_>
        <_>
          8 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 20 16 2 -1.</_>
        <_>
          3 15 8 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 3 3 -1.</_>
        <_>
          9 5 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 1 1 26 -1.</_>
        <_>
          1 14 1 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 15 2 4 -1.</_>
        <_>
          20 26 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 6 4 -1.</_>
        <_>
          7 3 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 12 4 8 -1.</_>
        <_>
          14 16 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 16 5 4 -1.</_>
        <_>
          3 17 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 2 4 2 -1.</_>
        <_>
          16 2 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 12 4 6 -1.</_>
        <_>
          11 15 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 4 2 -1.</_>
        <_>
          2 2 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 6 -1.</_>
        <_>
          12 14 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 15 6 -1.</_>
        <_>
          4 3 15 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 5 6 18 -1.</_>
        <_>
          10 5 3 9 2.</_>
        <_>
          13 14 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 4 6 -1.</_>
        <_>
          10 12 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 5 12 18 -1.</_>
        <_>
          4 5 6 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 21 4 2 -1.</_>
        <_>
          4 21 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 19 3 3 -1.</_>
        <_>
          3 20 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 16 9 6 -1.</_>
        <_>
          8 18 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 5 7 16 -1.</_>
        <_>
          1 13 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 12 3 2.</_>
        <_>
          0 12 12 3 -1.</_>
        <_>
          0 12 12 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 2 16 -1.</_>
        <_>
          20 17 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 8 2 -1.</_>
        <_>
          5 13 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 18 4 3 -1.</_>
        <_>
          2 19 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 5 3 4 -1.</_>
        <_>
          15 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 2 2 10 2.</_>
        <_>
          1 16 2 10 -1.</_>
        <_>
          5 16 2 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 3 6 -1.</_>
        <_>
          4 3 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 15 20 10 -1.</_>
        <_>
          0 15 10 5 2.</_>
        <_>
          10 20 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 3 3 -1.</_>
        <_>
          17 2 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 3 2 -1.</_>
        <_>
          7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 1 8 -1.</_>
        <_>
          12 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 20 9 2 2.</_>
        <_>
          3 14 9 2 -1.</_>
        <_>
          1 14 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 20 16 -1.</_>
        <_>
          1 2 10 8 2.</_>
        <_>
          11 10 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 8 4 -1.</_>
        <_>
          4 5 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 13 3 3 -1.</_>
        <_>
          15 14 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 3 3 -1.</_>
        <_>
          14 13 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 5 4 -1.</_>
        <_>
          10 3 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 1 4 5 -1.</_>
        <_>
          18 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 2 14 -1.</_>
        <_>
          12 14 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 6 4 -1.</_>
        <_>
          9 19 3 2 2.</_>
        <_>
          12 21 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 3 13 -1.</_>
        <_>
          7 3 1 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 3 9 -1.</_>
        <_>
          7 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 12 4 -1.</_>
        <_>
          12 4 6 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 20 1 2 -1.</_>
        <_>
          14 21 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 20 16 -1.</_>
        <_>
          0 10 10 8 2.</_>
        <_>
          10 18 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 4 10 -1.</_>
        <_>
          16 0 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 10 8 2.</_>
        <_>
          0 13 10 8 -1.</_>
        <_>
          10 13 10 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 12 2 -1.</_>
        <_>
          5 5 12 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 0 1 24 -1.</_>
        <_>
          20 12 1 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 18 4 8 -1.</_>
        <_>
          16 18 2 4 2.</_>
        <_>
          18 22 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 23 16 1 -1.</_>
        <_>
          7 23 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 1 16 -1.</_>
        <_>
          5 3 1 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 17 4 11 -1.</_>
        <_>
          17 17 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 6 -1.</_>
        <_>
          17 5 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 13 4 1 2.</_>
        <_>
          1 10 4 1 -1.</_>
        <_>
          17 16 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 6 1 -1.</_>
        <_>
          7 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 3 24 -1.</_>
        <_>
          12 10 1 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 3 4 -1.</_>
        <_>
          13 10 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 9 -1.</_>
        <_>
          17 2 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 16 1 4 -1.</_>
        <_>
          12 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 20 3 2 -1.</_>
        <_>
          19 21 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 2 3 8 -1.</_>
        <_>
          2 6 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 8 3 -1.</_>
        <_>
          15 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 19 1 2 -1.</_>
        <_>
          9 20 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 16 12 -1.</_>
        <_>
          2 17 16 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 1 9 -1.</_>
        <_>
          11 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 23 12 1 -1.</_>
        <_>
          10 23 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 2 2 -1.</_>
        <_>
          8 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 2 4 -1.</_>
        <_>
          4 2 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 3 15 3 -1.</_>
        <_>
          10 4 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 10 24 -1.</_>
        <_>
          3 1 5 12 2.</_>
        <_>
          8 13 5 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 4 2 -1.</_>
        <_>
          1 12 2 1 2.</_>
        <_>
          3 13 2 1 2.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
